BEGIN TRANSACTION;
CREATE TABLE blackjack_trainer (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "blackjack_trainer" VALUES('format','1');
INSERT INTO "blackjack_trainer" VALUES('default_player','c4b47c58a04946a3b209cf2023f56937');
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
INSERT INTO "coups" VALUES(1,'2a8ed5e0ced24db99994ad2ab3c33e22','c4b47c58a04946a3b209cf2023f56937',1798977600000000,'baccjack',250000,'1:player:5 1:pbj:1','6 5 5 T 9 2',900);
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
INSERT INTO "dailies" VALUES(1,'9e145b11a2484727a2332bff9432c3b2','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','2027-01-01','stand decline hit decline hit hit hit hit stand double hit decline hit stand double double double stand hit hit stand hit stand decline hit hit stand decline stand hit hit stand decline stand');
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
INSERT INTO "decisions" VALUES(4,'cca42673c4f940bfb077ea898bad8520','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5C KD','2C','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(5,'2ac41a04cbda48c1aff0c7476d595a8b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(6,'14ff26a946894e70a8c2c47b75ab2be6','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(7,'661f59b84bcc41ec89bc29b38c06c4df','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(8,'c63fb95e4261464aa64b9da09041e2c5','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','hit stand double split',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(9,'8680a66cd5084b04acfe6bd96e5a0547','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S AH','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(10,'4fa63d347ad24810942b0e005af3a76b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C','2S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(11,'a5142fbe25894879a134c6e9322ae76e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H','2S','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(12,'4ebb75cb473c474c954cdbd609e379e6','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H 3S','2S','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(13,'c7e2b09bc9d749a9a5db1818afac277f','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7H 4H','4S','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(14,'10b01525e2664311849ac3ccc22371a9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JH 3H','9S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(15,'f9da832c0f3947c7be94f386087625d9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(16,'a18bb6256834470f8c357556c0b81157','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(17,'a0a11250b7074c4699028dc7af8fa508','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D 6D','AS','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(18,'a46e9d459ddf4619bdb185166bd2c6f4','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5D 5S','5S','hit stand double split',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(19,'ba1d8cca122640b8b8f6eceba4192ebd','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C 9H','6C','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(20,'c0c19914bacb4a608970ddfcd2850bcf','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 7D','KH','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(21,'11d9fb7a88a246a8ab94533a6eba5697','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS KS','TD','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(22,'f49603c5c76240eba232c249db625f33','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','3C KH','KC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(23,'bc565bee68c94680ae17fa7f69efc510','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS','3D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(24,'53c452c4b7f749c092fa81ef86517cd1','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS 4C','3D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(25,'cc35b89b726a4ff3b7580b1ca49fee52','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C','2D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(26,'4ab7306cae6d4017a7e53c4164842fd2','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C KD','2D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(27,'61fc550d617f46798e43c9cf86dc1ab6','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(28,'1b256211dcbd490683016e145b07ae8d','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(29,'e2b062bbf7c54f8db71c3a4d9bb9f821','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(30,'861ce69aced14fd589b5105500303860','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD 6S','AC','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(31,'6de15410ba3c4cd79147b8e048ecd1ef','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QD 3S','AD','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(32,'27175c076b22437abd56391120b4a557','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TH TS','5D','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(33,'123b383de0674a828991cf3dd72f4039','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS','8H','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(34,'3640a975da6d4227a90e3d88918cfb51','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H','8H','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(35,'5ac0f18e55ae4bb78783c7c4f64fc4f7','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H 6S','8H','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(36,'225833d0e00544e2b6391eeabc09cd4e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(37,'2d2fb8026548453ab39a3304c9084de1','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(38,'eb07fa8caf154c48819f58a363e2f6c0','c4b47c58a04946a3b209cf2023f56937',1798891200000000,'blackjack','daily','2027-01-02','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C KD','8C','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(39,'37e1061c137646ee9e060b9dce2c91fa','c4b47c58a04946a3b209cf2023f56937',1798977600000000,'baccjack','drill','846a0bec0376409693533a00c5f31f04','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":false,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','3H 5D 3H','JH','hit stand',0,'hit',0,0.0,0);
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
INSERT INTO "states" VALUES('c4b47c58a04946a3b209cf2023f56937','dealers quiz',2,'{"turn":2,"set":"smart","length":20,"book_on":false,"clock_on":false,"picked":[],"run":{"id":"846a0bec0376409693533a00c5f31f04","set":"smart","length":20,"rules_json":"{\"decks\":6,\"hit_soft_17\":false,\"blackjack_pays\":1.5,\"double_on\":\"any\",\"double_after_split\":false,\"max_hands\":2,\"resplit_aces\":false,\"surrender\":false,\"peek\":true,\"penetration\":0.75}","picked":[],"game":"baccjack","exam_cells":[],"asking":["2S 7C","4H","hit stand",true],"hinted":false,"last":[["3H 5D 3H","JH","hit stand",false],"hit"],"held":false,"answered":1,"hinted_answers":0,"streak":1,"best_streak":1,"seconds":0.0,"misses":[]}}');
CREATE INDEX ix_decisions_player_id ON decisions (player_id);
CREATE INDEX ix_rounds_player_id ON rounds (player_id);
CREATE INDEX ix_resets_player_id ON resets (player_id);
CREATE INDEX ix_dailies_player_id ON dailies (player_id);
CREATE INDEX ix_coups_player_id ON coups (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decisions',39);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('resets',1);
INSERT INTO "sqlite_sequence" VALUES('dailies',1);
INSERT INTO "sqlite_sequence" VALUES('coups',1);
COMMIT;
