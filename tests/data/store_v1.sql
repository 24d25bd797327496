BEGIN TRANSACTION;
CREATE TABLE aliases (
	player_id TEXT NOT NULL, 
	elsewhere TEXT NOT NULL, 
	PRIMARY KEY (player_id, elsewhere), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE blackjack_trainer (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "blackjack_trainer" VALUES('format','1');
INSERT INTO "blackjack_trainer" VALUES('default_player','c4b47c58a04946a3b209cf2023f56937');
CREATE TABLE classes (
	code TEXT NOT NULL, 
	name TEXT NOT NULL, 
	teacher_key TEXT NOT NULL, 
	opened DOUBLE NOT NULL, 
	lesson TEXT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE coups (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	time_us BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	funds_cents BIGINT NOT NULL, 
	bets TEXT NOT NULL, 
	cards TEXT NOT NULL, 
	net_cents BIGINT NOT NULL, 
	UNIQUE (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "coups" VALUES(1,'68d99bcc3a1f46b5bbdd45bfcf8d1144','c4b47c58a04946a3b209cf2023f56937',1798977600000000,'baccjack',250000,'1:player:5 1:pbj:1','6 5 5 T 9 2',900);
CREATE TABLE dailies (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	time_us BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	day TEXT NOT NULL, 
	plays TEXT NOT NULL, 
	UNIQUE (id, player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "dailies" VALUES(1,'4c260ac1fa7643bcbc7ca6ca0c168e71','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','2027-01-01','stand decline hit decline hit hit hit hit stand double hit decline hit stand double double double stand hit hit stand hit stand decline hit hit stand decline stand hit hit stand decline stand');
CREATE TABLE decisions (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	time_us BIGINT NOT NULL,
	game TEXT NOT NULL,
	activity TEXT NOT NULL,
	run TEXT NOT NULL,
	rules TEXT NOT NULL,
	cards TEXT NOT NULL,
	upcard TEXT NOT NULL,
	legal TEXT NOT NULL,
	after_split BOOLEAN NOT NULL,
	action TEXT NOT NULL,
	hinted BOOLEAN NOT NULL,
	seconds DOUBLE NOT NULL,
	stake_cents BIGINT NOT NULL,
	UNIQUE (id, player_id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "decisions" VALUES(1,'8fee6e24b3904533afe90cbd8053b9c4','c4b47c58a04946a3b209cf2023f56937',1798188159788671,'blackjack','table','a27fac33887543169a39e6c2beb1a884','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS 7D','AH','insure decline',0,'insure',1,2.1e-05,2500);
INSERT INTO "decisions" VALUES(2,'913d36e6922c41158a973d91bf34506c','c4b47c58a04946a3b209cf2023f56937',1798188159791659,'blackjack','table','a27fac33887543169a39e6c2beb1a884','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS 7D','AH','hit stand',0,'stand',1,2.1e-05,2500);
INSERT INTO "decisions" VALUES(3,'a8a64314d40c4fe49fdcb975925b339c','c4b47c58a04946a3b209cf2023f56937',1798188159800019,'blackjack','table','6e17e724d57048a9bdbc185e089dbd73','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8S 8D','6H','hit stand double split',0,'split',0,2.0e-05,500);
INSERT INTO "decisions" VALUES(4,'3d99484570c74e67b3277f7b88bdfaef','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5C KD','2C','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(5,'df883f5941db4f93a54fe80ecf69cec0','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(6,'78053a1345fd4375911c8da0de47290e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(7,'78c22f68fec84e6888ac6b0723a8335e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(8,'add1c6b8aede4b46b2850057add58a4e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','hit stand double split',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(9,'a8839c6e9467495d96b61949ac5b3c48','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S AH','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(10,'1858a761f6874bbc95bc14f4044776c3','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C','2S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(11,'feeb8369300042d39413cc60f72152a5','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H','2S','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(12,'792ae12938124187a8e1e12aa227a66a','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H 3S','2S','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(13,'65c8393d3a2246588da30965e3c9013b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7H 4H','4S','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(14,'4aa16200aa3d47778c406582534341e1','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JH 3H','9S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(15,'7c9f091862df40de92038f4b7a4cee44','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(16,'f7acec203699450d90c50ba5039f68f9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(17,'3fc26366bb4940949f9e59827d7a19d8','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D 6D','AS','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(18,'2d8474c622ed4ca0bb811a4a56b5874e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5D 5S','5S','hit stand double split',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(19,'1d0d0ef508ad421da29b932dee3148a7','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C 9H','6C','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(20,'1f40a62bc7e640cbb3faa68748574627','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 7D','KH','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(21,'a26333ea4c47479c8d94bdd4769ff0d9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS KS','TD','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(22,'2d53027840ec4732983ef4c76eef7384','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','3C KH','KC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(23,'01e35209bca243fc82ac9857471bf9cf','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS','3D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(24,'6d4aafe34a684d9e9aba5834b58381f3','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS 4C','3D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(25,'62017f356e674fa9977238e0fc0ea69f','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C','2D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(26,'4000a89c8b45451fad08c0ef79d4b546','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C KD','2D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(27,'9ed463a6cb7b4524b2ea6538bb9c79bb','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(28,'2ce541a2378c4c578addd8604271525e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(29,'ebe5bf8b6f2b4c27aaa57ead714a8acf','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(30,'77c31f0e581c4654b3c1691046df7b6e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD 6S','AC','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(31,'a5f2eec27102474084aebbb676a7aaed','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QD 3S','AD','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(32,'25a1a9ef22af4b0badd0c2bcc45bef83','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TH TS','5D','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(33,'81d12947f25842ff84c32b05a21aaaf9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS','8H','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(34,'fe40b1dea34b45a0ae6f4545712e4680','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H','8H','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(35,'7a8deeaed4a34721b11f218eb35520db','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H 6S','8H','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(36,'0d5db4bbc21e4d52be708d3ca08426ac','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(37,'ee6acb72a44e4e7d9507e3aae481c436','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(38,'e521fd3988bc4603aae5020f6d2a5652','c4b47c58a04946a3b209cf2023f56937',1798891200000000,'blackjack','daily','2027-01-02','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C KD','8C','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(39,'488831a0eba14a978e84ee9a0ad289aa','c4b47c58a04946a3b209cf2023f56937',1798977600000000,'baccjack','drill','e53ac5ce92184b7e9fbac6b7f11d84bb','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":false,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7H 7H','5H','hit stand double split',0,'split',0,0.0,0);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('c4b47c58a04946a3b209cf2023f56937','Player');
CREATE TABLE resets (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	time_us BIGINT NOT NULL,
	game TEXT NOT NULL,
	before_cents BIGINT NOT NULL,
	after_cents BIGINT NOT NULL,
	UNIQUE (id, player_id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "resets" VALUES(1,'48a25b296cb74d50a965e77d8ba580a0','c4b47c58a04946a3b209cf2023f56937',1798188159795070,'blackjack',0,250000);
CREATE TABLE rounds (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	time_us BIGINT NOT NULL,
	game TEXT NOT NULL,
	activity TEXT NOT NULL,
	rules TEXT NOT NULL,
	bet_cents BIGINT NOT NULL,
	funds_cents BIGINT NOT NULL,
	cards TEXT NOT NULL,
	plays TEXT NOT NULL,
	net_cents BIGINT NOT NULL,
	UNIQUE (id, player_id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "rounds" VALUES(1,'a27fac33887543169a39e6c2beb1a884','c4b47c58a04946a3b209cf2023f56937',1798188159792256,'blackjack','table','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}',2500,3750,'TS AH 7D 9C','insure stand',-3750);
CREATE TABLE states (
	player_id TEXT NOT NULL,
	place TEXT NOT NULL,
	revision INTEGER NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (player_id, place),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','table',10,'{"turn":6,"chart_on":false,"bet":null,"last_bet":5,"round_id":"6e17e724d57048a9bdbc185e089dbd73","hinted":false,"shuffled":false,"shoe":{"cards":"TS AH 7D 9C 8S 6H 8D TC 3H KS 9D 7C","cut":null,"dealt":10,"discards":4,"ran_dry":false},"rules":{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75},"bankroll":"2490","book":"","round":{"bet":"5","funds":"2500","cards":"8S 6H 8D TC 3H KS","plays":"split"}}');
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','drill',1,'{"turn":1,"set":"smart","length":20,"book_on":false,"clock_on":false,"picked":[],"run":{"id":"08e53146bbcc4a968af0dc67397fe8bb","set":"smart","length":20,"rules_json":"{\"decks\":6,\"hit_soft_17\":false,\"blackjack_pays\":1.5,\"double_on\":\"any\",\"double_after_split\":true,\"max_hands\":2,\"resplit_aces\":false,\"surrender\":false,\"peek\":true,\"penetration\":0.75}","picked":[],"exam_cells":[],"asking":["KH 9D","QS","hit stand double",false],"hinted":false,"last":null,"held":false,"answered":0,"hinted_answers":0,"streak":0,"best_streak":0,"seconds":0,"misses":[]}}');
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','daily',57,'{"turn":57,"name":"","begun":{"day":"2027-01-02","time":"2027-01-02T12:00:00+00:00","plays":"stand","dealt":1}}');
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','baccjack',6,'{"turn":2,"chip":5,"pace":"by hand","quiz":false,"step":10,"cleared":true,"shoe":{"cards":"6 5 5 T 9 2 T T 9 9","cut":null,"dealt":6,"discards":0,"ran_dry":false},"bankroll":"2509","bets":["2:tie:5","1:player:5 1:pbj:1",""],"round":{"cards":"6 5 5 T 9 2","bets":"1:player:5 1:pbj:1"},"history":[["P",false,false]]}');
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','dealers quiz',2,'{"turn":2,"set":"smart","length":20,"book_on":false,"clock_on":false,"picked":[],"run":{"id":"e53ac5ce92184b7e9fbac6b7f11d84bb","set":"smart","length":20,"rules_json":"{\"decks\":6,\"hit_soft_17\":false,\"blackjack_pays\":1.5,\"double_on\":\"any\",\"double_after_split\":false,\"max_hands\":2,\"resplit_aces\":false,\"surrender\":false,\"peek\":true,\"penetration\":0.75}","picked":[],"game":"baccjack","exam_cells":[],"asking":["9C 9H","3S","hit stand double split",false],"hinted":false,"last":[["7H 7H","5H","hit stand double split",false],"split"],"held":false,"answered":1,"hinted_answers":0,"streak":1,"best_streak":1,"seconds":0.0,"misses":[]}}');
CREATE TABLE students (
	player_id TEXT NOT NULL, 
	class_code TEXT NOT NULL, 
	note TEXT NOT NULL, 
	device_hash TEXT, 
	pass_hash TEXT, 
	pass_expires DOUBLE, 
	here BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(class_code) REFERENCES classes (code)
);
CREATE INDEX ix_decisions_player_id ON decisions (player_id);
CREATE INDEX ix_rounds_player_id ON rounds (player_id);
CREATE INDEX ix_resets_player_id ON resets (player_id);
CREATE INDEX ix_dailies_player_id ON dailies (player_id);
CREATE INDEX ix_coups_player_id ON coups (player_id);
CREATE INDEX ix_students_class_code ON students (class_code);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decisions',39);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('resets',1);
INSERT INTO "sqlite_sequence" VALUES('dailies',1);
INSERT INTO "sqlite_sequence" VALUES('coups',1);
COMMIT;
