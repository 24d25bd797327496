BEGIN TRANSACTION;
CREATE TABLE blackjack_trainer (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "blackjack_trainer" VALUES('format','1');
INSERT INTO "blackjack_trainer" VALUES('default_player','c4b47c58a04946a3b209cf2023f56937');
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
CREATE INDEX ix_decisions_player_id ON decisions (player_id);
CREATE INDEX ix_rounds_player_id ON rounds (player_id);
CREATE INDEX ix_resets_player_id ON resets (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decisions',3);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('resets',1);
COMMIT;
