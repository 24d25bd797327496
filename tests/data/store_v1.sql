BEGIN TRANSACTION;
CREATE TABLE blackjack_trainer (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "blackjack_trainer" VALUES('format','1');
INSERT INTO "blackjack_trainer" VALUES('default_player','c4b47c58a04946a3b209cf2023f56937');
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
INSERT INTO "dailies" VALUES(1,'afc05eefb51a4bb5b8c57cea43b03846','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','2027-01-01','stand decline hit decline hit hit hit hit stand double hit decline hit stand double double double stand hit hit stand hit stand decline hit hit stand decline stand hit hit stand decline stand');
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
INSERT INTO "decisions" VALUES(4,'9e5634161014464e885f58173fe62719','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5C KD','2C','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(5,'01ad270ca8314b6c86eef9be41019dae','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(6,'53c80f22ac3641cc92dfeba42060d455','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 8H','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(7,'02b16747cf644ccfad4debade61619c7','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(8,'050db6973d4a4624ab23f3a591642bb6','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S','AC','hit stand double split',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(9,'0df84942556d4b8389937b8c4a90620c','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C 7S AH','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(10,'9b8812114d0b40dcb3841b16aa4ef128','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C','2S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(11,'2d87a15d551a45e8b347ef5e1ff5f31d','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H','2S','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(12,'a5463c1d4295490ebec3a84de6c82474','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4S 3C 5H 3S','2S','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(13,'c9a04e75b3544c99995d26c72f058e2b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7H 4H','4S','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(14,'7b4333b11a0a44b59960f93ba6377d81','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JH 3H','9S','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(15,'05e6ee8538b943fbb1b21285c5039182','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(16,'def59c5950d240549fadf8cf20f7ffc9','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D','AS','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(17,'8171602f946443758645ac7055c300fb','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8C 6D 6D','AS','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(18,'ee19b1fe1e8743c5b0630ed2dcffedea','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','5D 5S','5S','hit stand double split',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(19,'1a6453bdb4454cf8a9eec290d9707c3b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C 9H','6C','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(20,'2819cbe676b24f53af614fb326bc432b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4D 7D','KH','hit stand double',0,'double',0,0.0,2500);
INSERT INTO "decisions" VALUES(21,'5061278064db4a7393938be7a953d0a4','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS KS','TD','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(22,'0bb4acf2c7c049fa9660da0ca9b772ec','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','3C KH','KC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(23,'6eb862210c6244919552fd1e6a2a23df','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS','3D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(24,'91fd2171f86d4c30af66ba71cfbf4f52','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','4H AS 4C','3D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(25,'68d8571f64364b8582052bbe53e47ebd','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C','2D','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(26,'1ed567b8c0c34ed591b5d44eebb0f79e','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','6S 2C KD','2D','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(27,'e9204444e99b4432952b1730c1ee5ddb','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(28,'1a736451e4ab463ebd91a7d1109f2353','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D','AC','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(29,'0c5a3edfb0ed4988955e6a625bea9c5b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD','AC','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(30,'af82cb027e1343ab9da5853ff1d40c5a','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','JD 2D AD 6S','AC','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(31,'32db3f9c66c84365a87abc52102107d5','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QD 3S','AD','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(32,'9a9fca44930147e9898cc050d1095bd1','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TH TS','5D','hit stand double split',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(33,'41e0edfea8d249a7a164bf644738c46f','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS','8H','hit stand double',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(34,'a3dadff01d1042b7a7f9c12c54914b07','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H','8H','hit stand',0,'hit',0,0.0,2500);
INSERT INTO "decisions" VALUES(35,'1fef04b9ff074d2887ace0cc0b2c0982','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','2C KS 2H 6S','8H','hit stand',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(36,'3930e4b717264468b24d31a5285e9ffc','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','insure decline',0,'decline',0,0.0,2500);
INSERT INTO "decisions" VALUES(37,'0bde6b16bbb5465fa50f75a81c8aa75b','c4b47c58a04946a3b209cf2023f56937',1798804800000000,'blackjack','daily','2027-01-01','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','QS 8S','AS','hit stand double',0,'stand',0,0.0,2500);
INSERT INTO "decisions" VALUES(38,'00406a2b31af481d9eed64a97b88a0e2','c4b47c58a04946a3b209cf2023f56937',1798891200000000,'blackjack','daily','2027-01-02','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','7C KD','8C','hit stand double',0,'stand',0,0.0,2500);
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
CREATE INDEX ix_decisions_player_id ON decisions (player_id);
CREATE INDEX ix_rounds_player_id ON rounds (player_id);
CREATE INDEX ix_resets_player_id ON resets (player_id);
CREATE INDEX ix_dailies_player_id ON dailies (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decisions',38);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('resets',1);
INSERT INTO "sqlite_sequence" VALUES('dailies',1);
COMMIT;
