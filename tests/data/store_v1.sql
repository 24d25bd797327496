BEGIN TRANSACTION;
CREATE TABLE blackjack_trainer (
	"key" TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY ("key")
);
INSERT INTO "blackjack_trainer" VALUES('format','1');
INSERT INTO "blackjack_trainer" VALUES('default_player','e9c10647750a47be84b8dce9ddf49e5c');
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
	UNIQUE (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "decisions" VALUES(1,'790f0b4f27674d4c862719e5f4820998','e9c10647750a47be84b8dce9ddf49e5c',1798183327723103,'blackjack','table','620d9b2b605c416b8bbc89a593e27908','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS 7D','AH','insure decline',0,'insure',1,1.6e-05,2500);
INSERT INTO "decisions" VALUES(2,'24b28ab23e984612940d08a8f7eecad2','e9c10647750a47be84b8dce9ddf49e5c',1798183327725633,'blackjack','table','620d9b2b605c416b8bbc89a593e27908','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','TS 7D','AH','hit stand',0,'stand',1,1.6e-05,2500);
INSERT INTO "decisions" VALUES(3,'782a9fd3915e49af842efb9089cf66c0','e9c10647750a47be84b8dce9ddf49e5c',1798183327732283,'blackjack','table','539df75411ed409fa05423d5d55f5576','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}','8S 8D','6H','hit stand double split',0,'split',0,1.1e-05,500);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('e9c10647750a47be84b8dce9ddf49e5c','Player');
CREATE TABLE resets (
	seq INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	time_us BIGINT NOT NULL,
	game TEXT NOT NULL,
	before_cents BIGINT NOT NULL,
	after_cents BIGINT NOT NULL,
	UNIQUE (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "resets" VALUES(1,'40a0b721ecf94fc7bbe049d87e32c692','e9c10647750a47be84b8dce9ddf49e5c',1798183327728609,'blackjack',0,250000);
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
	UNIQUE (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "rounds" VALUES(1,'620d9b2b605c416b8bbc89a593e27908','e9c10647750a47be84b8dce9ddf49e5c',1798183327726206,'blackjack','table','{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}',2500,3750,'TS AH 7D 9C','insure stand',-3750);
CREATE TABLE states (
	player_id TEXT NOT NULL,
	place TEXT NOT NULL,
	revision INTEGER NOT NULL,
	state TEXT NOT NULL,
	PRIMARY KEY (player_id, place),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "states" VALUES('e9c10647750a47be84b8dce9ddf49e5c','table',10,'{"turn":6,"chart_on":false,"bet":null,"last_bet":5,"round_id":"539df75411ed409fa05423d5d55f5576","hinted":false,"shuffled":false,"shoe":{"cards":"TS AH 7D 9C 8S 6H 8D TC 3H KS 9D 7C","cut":null,"dealt":10,"discards":4,"ran_dry":false},"rules":{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75},"bankroll":"2490","round":{"bet":"5","funds":"2500","cards":"8S 6H 8D TC 3H KS","plays":"split"}}');
CREATE INDEX ix_decisions_player_id ON decisions (player_id);
CREATE INDEX ix_rounds_player_id ON rounds (player_id);
CREATE INDEX ix_resets_player_id ON resets (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('decisions',3);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
INSERT INTO "sqlite_sequence" VALUES('resets',1);
COMMIT;
