CREATE TABLE public.aliases (
    player_id text NOT NULL,
    elsewhere text NOT NULL
);
CREATE TABLE public.blackjack_trainer (
    key text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.classes (
    code text NOT NULL,
    name text NOT NULL,
    teacher_key text NOT NULL,
    opened double precision NOT NULL,
    lesson text NOT NULL
);
CREATE TABLE public.coups (
    seq bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    time_us bigint NOT NULL,
    game text NOT NULL,
    funds_cents bigint NOT NULL,
    bets text NOT NULL,
    cards text NOT NULL,
    net_cents bigint NOT NULL
);
CREATE SEQUENCE public.coups_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.coups_seq_seq OWNED BY public.coups.seq;
CREATE TABLE public.dailies (
    seq bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    time_us bigint NOT NULL,
    game text NOT NULL,
    day text NOT NULL,
    plays text NOT NULL
);
CREATE SEQUENCE public.dailies_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.dailies_seq_seq OWNED BY public.dailies.seq;
CREATE TABLE public.decisions (
    seq bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    time_us bigint NOT NULL,
    game text NOT NULL,
    activity text NOT NULL,
    run text NOT NULL,
    rules text NOT NULL,
    cards text NOT NULL,
    upcard text NOT NULL,
    legal text NOT NULL,
    after_split boolean NOT NULL,
    action text NOT NULL,
    hinted boolean NOT NULL,
    seconds double precision NOT NULL,
    stake_cents bigint NOT NULL
);
CREATE SEQUENCE public.decisions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.decisions_seq_seq OWNED BY public.decisions.seq;
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.resets (
    seq bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    time_us bigint NOT NULL,
    game text NOT NULL,
    before_cents bigint NOT NULL,
    after_cents bigint NOT NULL
);
CREATE SEQUENCE public.resets_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.resets_seq_seq OWNED BY public.resets.seq;
CREATE TABLE public.rounds (
    seq bigint NOT NULL,
    id text NOT NULL,
    player_id text NOT NULL,
    time_us bigint NOT NULL,
    game text NOT NULL,
    activity text NOT NULL,
    rules text NOT NULL,
    bet_cents bigint NOT NULL,
    funds_cents bigint NOT NULL,
    cards text NOT NULL,
    plays text NOT NULL,
    net_cents bigint NOT NULL
);
CREATE SEQUENCE public.rounds_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.rounds_seq_seq OWNED BY public.rounds.seq;
CREATE TABLE public.states (
    player_id text NOT NULL,
    place text NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    writer text NOT NULL
);
CREATE TABLE public.students (
    player_id text NOT NULL,
    class_code text NOT NULL,
    note text NOT NULL,
    device_hash text,
    pass_hash text,
    pass_expires double precision,
    here_until double precision NOT NULL
);
ALTER TABLE ONLY public.coups ALTER COLUMN seq SET DEFAULT nextval('public.coups_seq_seq'::regclass);
ALTER TABLE ONLY public.dailies ALTER COLUMN seq SET DEFAULT nextval('public.dailies_seq_seq'::regclass);
ALTER TABLE ONLY public.decisions ALTER COLUMN seq SET DEFAULT nextval('public.decisions_seq_seq'::regclass);
ALTER TABLE ONLY public.resets ALTER COLUMN seq SET DEFAULT nextval('public.resets_seq_seq'::regclass);
ALTER TABLE ONLY public.rounds ALTER COLUMN seq SET DEFAULT nextval('public.rounds_seq_seq'::regclass);
INSERT INTO public.aliases VALUES ('e778ad1862164997be2e45705a2b463d', '84e7de4f02c849d0a777e15a16354b1f');
INSERT INTO public.blackjack_trainer VALUES ('format', '1');
INSERT INTO public.blackjack_trainer VALUES ('default_player', 'c4b47c58a04946a3b209cf2023f56937');
INSERT INTO public.classes VALUES ('TFWGKK', 'Period 3', 'R1j6v_17YWHp-9ETQ07Rk3F6sjJJQ_0b', 1798197781.754252, '{"betting": true, "assignments": ["BA1-PDNC3TBRBLBTAECE2F7E4MKHRAS5TQXOYRXLDOCK3AJRQTCI4UKM57MJ224PWDEP6HX7XR6PO3WCOJVFB6K5VHH6JTGEXQQDAONDCKP3LAGBDQUXEFF4I2UYTVGZTZDG4PCQE55JFAPKYCVSGHNFQHNTYVN5ME7D6UZMSH7DSQOOK"], "poll": "", "revealed": false, "projecting": false, "home": "http://127.0.0.1:8866/"}');
INSERT INTO public.coups VALUES (1, 'b75352058a89419d9e6a06f844e86fe6', 'c4b47c58a04946a3b209cf2023f56937', 1798977600000000, 'baccjack', 250000, '1:player:5 1:pbj:1', '6 5 5 T 9 2', 900);
INSERT INTO public.dailies VALUES (1, 'b3f41a8949d140a8b8cc944cc56ceaf5', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', '2027-01-01', 'stand decline hit decline hit hit hit hit stand double hit decline hit stand double double double stand hit hit stand hit stand decline hit hit stand decline stand hit hit stand decline stand');
INSERT INTO public.decisions VALUES (1, '8fee6e24b3904533afe90cbd8053b9c4', 'c4b47c58a04946a3b209cf2023f56937', 1798188159788671, 'blackjack', 'table', 'a27fac33887543169a39e6c2beb1a884', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'TS 7D', 'AH', 'insure decline', false, 'insure', true, 2.1e-05, 2500);
INSERT INTO public.decisions VALUES (2, '913d36e6922c41158a973d91bf34506c', 'c4b47c58a04946a3b209cf2023f56937', 1798188159791659, 'blackjack', 'table', 'a27fac33887543169a39e6c2beb1a884', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'TS 7D', 'AH', 'hit stand', false, 'stand', true, 2.1e-05, 2500);
INSERT INTO public.decisions VALUES (3, 'a8a64314d40c4fe49fdcb975925b339c', 'c4b47c58a04946a3b209cf2023f56937', 1798188159800019, 'blackjack', 'table', '6e17e724d57048a9bdbc185e089dbd73', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '8S 8D', '6H', 'hit stand double split', false, 'split', false, 2e-05, 500);
INSERT INTO public.decisions VALUES (4, '0d6dcb780958424aa42f2a2cd42ac59c', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '5C KD', '2C', 'hit stand double', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (5, '8233ebbbdb184554a5052731414e4cfe', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4D 8H', 'AC', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (6, '36de7ca323e043038c11a43dcde3a4f0', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4D 8H', 'AC', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (7, 'b324b09e5c804cd0ab3fa806c4551336', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7C 7S', 'AC', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (8, '9d424c0eca674b25b7c59bc2df95d069', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7C 7S', 'AC', 'hit stand double split', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (9, '50ed6e6c2db34dc2ab63dfa4754aae6b', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7C 7S AH', 'AC', 'hit stand', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (10, '8c7baa7317ca43fe9f8b8ba9f8d657b5', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4S 3C', '2S', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (11, '5142e8a89296466c9f8ea87ea42ed07e', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4S 3C 5H', '2S', 'hit stand', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (12, 'f90e294cb3cc4192ae5f797b77b4dd4d', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4S 3C 5H 3S', '2S', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (13, 'd89a864eac664941a49f327afe48767b', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7H 4H', '4S', 'hit stand double', false, 'double', false, 0, 2500);
INSERT INTO public.decisions VALUES (14, 'c6da1ff11f1245c68e3c7fe978b97953', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'JH 3H', '9S', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (15, 'bdbb8f999f7147aaab713bcb078574cc', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '8C 6D', 'AS', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (16, '4ee2034991d54523940abd28e89e48d8', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '8C 6D', 'AS', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (17, 'f31bd5d1bf47465a9bbb1da3fe9b2405', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '8C 6D 6D', 'AS', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (18, 'fd97537e0eca41c3bd4959f771aed863', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '5D 5S', '5S', 'hit stand double split', false, 'double', false, 0, 2500);
INSERT INTO public.decisions VALUES (19, '48c9ca7c9a0d471695d3dc8dca282339', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '2C 9H', '6C', 'hit stand double', false, 'double', false, 0, 2500);
INSERT INTO public.decisions VALUES (20, '9d08fab4dc264ca3bbb9eb6498c2409b', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4D 7D', 'KH', 'hit stand double', false, 'double', false, 0, 2500);
INSERT INTO public.decisions VALUES (21, 'fa4a7033f97f4583ad15cea4a133e50e', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'TS KS', 'TD', 'hit stand double split', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (22, 'ef638e111856478d9eeb438f0513104a', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '3C KH', 'KC', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (23, '5ff0be5494f74d80911a3b46977087ed', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4H AS', '3D', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (24, '86eb880e7f5d44d8ae2244472e276dde', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4H AS 4C', '3D', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (25, 'cd84569ee8224c7b887ae521eb8f87c6', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '6S 2C', '2D', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (26, '2240320987184227808f3a690a824c40', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '6S 2C KD', '2D', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (27, '8e1c8d770f9b43e990902aa2b0f9fe43', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'JD 2D', 'AC', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (28, 'da4e2f36f3004ff9861b1873ac7e6557', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'JD 2D', 'AC', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (29, 'd2c985b0dc1c498393956fed382bb264', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'JD 2D AD', 'AC', 'hit stand', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (30, '2e13322849e240a89e79111ec5cd8a4a', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'JD 2D AD 6S', 'AC', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (31, 'b82812be0a2442dbb82e1dfe7ee3b716', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'QD 3S', 'AD', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (32, '7facc1d32e0845609db73531139c1da4', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'TH TS', '5D', 'hit stand double split', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (33, '8bc6927fe2ac408e8b495db4678fe61e', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '2C KS', '8H', 'hit stand double', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (34, '5459529f89994f3797256cd13694f2df', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '2C KS 2H', '8H', 'hit stand', false, 'hit', false, 0, 2500);
INSERT INTO public.decisions VALUES (35, '9a5e6d9fcb8b455f91cf993a6434a336', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '2C KS 2H 6S', '8H', 'hit stand', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (36, '3cf378c51b844193b55a7f50a5460d8a', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'QS 8S', 'AS', 'insure decline', false, 'decline', false, 0, 2500);
INSERT INTO public.decisions VALUES (37, '1521c75352364d499c7f1369ec042d73', 'c4b47c58a04946a3b209cf2023f56937', 1798804800000000, 'blackjack', 'daily', '2027-01-01', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'QS 8S', 'AS', 'hit stand double', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (38, '6f3f907a20364ed78a971c96fa8b2fd1', 'c4b47c58a04946a3b209cf2023f56937', 1798891200000000, 'blackjack', 'daily', '2027-01-02', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7C KD', '8C', 'hit stand double', false, 'stand', false, 0, 2500);
INSERT INTO public.decisions VALUES (39, '85c35392d099422aa0c34759800c3090', 'c4b47c58a04946a3b209cf2023f56937', 1798977600000000, 'baccjack', 'drill', 'd594cf65052047fcb0c7e975b8d19fe1', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":false,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '7H 7H', '5H', 'hit stand double split', false, 'split', false, 0, 0);
INSERT INTO public.decisions VALUES (40, '334a2a90ab5440fa93dc2b8a36710adb', 'e778ad1862164997be2e45705a2b463d', 1798196038142168, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'AH 2D AS', '4H', 'hit stand', false, 'stand', false, 0.00021, 0);
INSERT INTO public.decisions VALUES (41, 'f54f0d260cc8451d867668926c88200d', 'e778ad1862164997be2e45705a2b463d', 1798196038147032, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '2D AC', 'QH', 'hit stand double', false, 'stand', false, 0.000125, 0);
INSERT INTO public.decisions VALUES (42, '0d579ed9087048cba96cd881e8439cb5', 'e778ad1862164997be2e45705a2b463d', 1798196038149873, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '3C AC', 'JH', 'hit stand double', false, 'stand', false, 0.000126, 0);
INSERT INTO public.decisions VALUES (43, '6414903ea13d419eadb8dfe4341bbe53', 'e778ad1862164997be2e45705a2b463d', 1798196038152575, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '9S AD', '2C', 'hit stand double', false, 'stand', false, 0.000141, 0);
INSERT INTO public.decisions VALUES (44, 'e562d8f1c2754a5d987716caad24550b', 'e778ad1862164997be2e45705a2b463d', 1798196038154991, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'AH 2D 5S', '4H', 'hit stand', false, 'stand', false, 0.001066, 0);
INSERT INTO public.decisions VALUES (45, '725edee57b184fb7a75446c386f10b4e', 'e778ad1862164997be2e45705a2b463d', 1798196038157255, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 'AS 4D', 'AD', 'hit stand double', false, 'hit', false, 0.000964, 0);
INSERT INTO public.decisions VALUES (46, 'dad6e2fa47404a88826dbad45f392eb6', 'e778ad1862164997be2e45705a2b463d', 1798196038159467, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '4S AC', '7C', 'hit stand double', false, 'hit', false, 0.001015, 0);
INSERT INTO public.decisions VALUES (47, 'b981e55b8a3349af9650774228bab2df', 'e778ad1862164997be2e45705a2b463d', 1798196038161602, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '3H 4S AH', '7S', 'hit stand', false, 'stand', false, 0.000934, 0);
INSERT INTO public.decisions VALUES (48, '9f0f46db72ca4207aca33cbef7249654', 'e778ad1862164997be2e45705a2b463d', 1798196038163812, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '9H AS', '3D', 'hit stand double', true, 'stand', false, 0.000985, 0);
INSERT INTO public.decisions VALUES (49, 'f4beaca5079e416eabfbd188649233c5', 'e778ad1862164997be2e45705a2b463d', 1798196038166015, 'blackjack', 'assignment', 'c60abe573c865f9842b6810f429c0524', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', '5C AC', '6C', 'hit stand double', false, 'double', false, 0.001008, 0);
INSERT INTO public.players VALUES ('c4b47c58a04946a3b209cf2023f56937', 'Player');
INSERT INTO public.players VALUES ('e778ad1862164997be2e45705a2b463d', 'Zoë');
INSERT INTO public.players VALUES ('0b2a7c81c2d2495cae89074b1152b0de', 'Idle');
INSERT INTO public.resets VALUES (1, '48a25b296cb74d50a965e77d8ba580a0', 'c4b47c58a04946a3b209cf2023f56937', 1798188159795070, 'blackjack', 0, 250000);
INSERT INTO public.rounds VALUES (1, 'a27fac33887543169a39e6c2beb1a884', 'c4b47c58a04946a3b209cf2023f56937', 1798188159792256, 'blackjack', 'table', '{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75}', 2500, 3750, 'TS AH 7D 9C', 'insure stand', -3750);
INSERT INTO public.states VALUES ('c4b47c58a04946a3b209cf2023f56937', 'table', 10, '{"turn":6,"chart_on":false,"bet":null,"last_bet":5,"round_id":"6e17e724d57048a9bdbc185e089dbd73","hinted":false,"shuffled":false,"shoe":{"cards":"TS AH 7D 9C 8S 6H 8D TC 3H KS 9D 7C","cut":null,"dealt":10,"discards":4,"ran_dry":false},"rules":{"decks":6,"hit_soft_17":false,"blackjack_pays":1.5,"double_on":"any","double_after_split":true,"max_hands":2,"resplit_aces":false,"surrender":false,"peek":true,"penetration":0.75},"bankroll":"2490","book":"","round":{"bet":"5","funds":"2500","cards":"8S 6H 8D TC 3H KS","plays":"split"}}', '00000000000000000000000000000000');
INSERT INTO public.states VALUES ('c4b47c58a04946a3b209cf2023f56937', 'drill', 1, '{"turn":1,"set":"smart","length":20,"book_on":false,"clock_on":false,"picked":[],"run":{"id":"08e53146bbcc4a968af0dc67397fe8bb","set":"smart","length":20,"rules_json":"{\"decks\":6,\"hit_soft_17\":false,\"blackjack_pays\":1.5,\"double_on\":\"any\",\"double_after_split\":true,\"max_hands\":2,\"resplit_aces\":false,\"surrender\":false,\"peek\":true,\"penetration\":0.75}","picked":[],"exam_cells":[],"asking":["KH 9D","QS","hit stand double",false],"hinted":false,"last":null,"held":false,"answered":0,"hinted_answers":0,"streak":0,"best_streak":0,"seconds":0,"misses":[]}}', '00000000000000000000000000000000');
INSERT INTO public.states VALUES ('c4b47c58a04946a3b209cf2023f56937', 'daily', 57, '{"turn":57,"name":"","begun":{"day":"2027-01-02","time":"2027-01-02T12:00:00+00:00","plays":"stand","dealt":1}}', '3cb69c36e8ad465ea3f0d234fc561ff0');
INSERT INTO public.states VALUES ('c4b47c58a04946a3b209cf2023f56937', 'baccjack', 6, '{"turn":2,"chip":5,"pace":"by hand","quiz":false,"step":10,"cleared":true,"shoe":{"cards":"6 5 5 T 9 2 T T 9 9","cut":null,"dealt":6,"discards":0,"ran_dry":false},"bankroll":"2509","bets":["2:tie:5","1:player:5 1:pbj:1",""],"round":{"cards":"6 5 5 T 9 2","bets":"1:player:5 1:pbj:1"},"history":[["P",false,false]]}', 'fd54f020773d4a5b9b732e9f3b21b4f3');
INSERT INTO public.states VALUES ('c4b47c58a04946a3b209cf2023f56937', 'dealers quiz', 2, '{"turn":2,"set":"smart","length":20,"book_on":false,"clock_on":false,"picked":[],"run":{"id":"d594cf65052047fcb0c7e975b8d19fe1","set":"smart","length":20,"rules_json":"{\"decks\":6,\"hit_soft_17\":false,\"blackjack_pays\":1.5,\"double_on\":\"any\",\"double_after_split\":false,\"max_hands\":2,\"resplit_aces\":false,\"surrender\":false,\"peek\":true,\"penetration\":0.75}","picked":[],"game":"baccjack","exam_cells":[],"asking":["9C 9H","3S","hit stand double split",false],"hinted":false,"last":[["7H 7H","5H","hit stand double split",false],"split"],"held":false,"answered":1,"hinted_answers":0,"streak":1,"best_streak":1,"seconds":0.0,"misses":[]}}', 'de3dbb9784e740ee8146a418035a503f');
INSERT INTO public.students VALUES ('e778ad1862164997be2e45705a2b463d', 'TFWGKK', '17', NULL, NULL, NULL, 0);
INSERT INTO public.students VALUES ('0b2a7c81c2d2495cae89074b1152b0de', 'TFWGKK', '18', NULL, NULL, NULL, 0);
SELECT pg_catalog.setval('public.coups_seq_seq', 1, true);
SELECT pg_catalog.setval('public.dailies_seq_seq', 1, true);
SELECT pg_catalog.setval('public.decisions_seq_seq', 49, true);
SELECT pg_catalog.setval('public.resets_seq_seq', 1, true);
SELECT pg_catalog.setval('public.rounds_seq_seq', 1, true);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT aliases_pkey PRIMARY KEY (player_id, elsewhere);
ALTER TABLE ONLY public.blackjack_trainer
    ADD CONSTRAINT blackjack_trainer_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.coups
    ADD CONSTRAINT coups_id_player_id_key UNIQUE (id, player_id);
ALTER TABLE ONLY public.coups
    ADD CONSTRAINT coups_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_id_player_id_key UNIQUE (id, player_id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_id_player_id_key UNIQUE (id, player_id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.resets
    ADD CONSTRAINT resets_id_player_id_key UNIQUE (id, player_id);
ALTER TABLE ONLY public.resets
    ADD CONSTRAINT resets_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_id_player_id_key UNIQUE (id, player_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.states
    ADD CONSTRAINT states_pkey PRIMARY KEY (player_id, place);
ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_pkey PRIMARY KEY (player_id);
CREATE INDEX coups_by_player ON public.coups USING btree (player_id, seq);
CREATE INDEX dailies_by_player ON public.dailies USING btree (player_id, seq);
CREATE INDEX decisions_by_player ON public.decisions USING btree (player_id, seq);
CREATE INDEX ix_students_class_code ON public.students USING btree (class_code);
CREATE INDEX resets_by_player ON public.resets USING btree (player_id, seq);
CREATE INDEX rounds_by_player ON public.rounds USING btree (player_id, seq);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT aliases_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.coups
    ADD CONSTRAINT coups_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.resets
    ADD CONSTRAINT resets_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.states
    ADD CONSTRAINT states_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_class_code_fkey FOREIGN KEY (class_code) REFERENCES public.classes(code);
ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.players(id);
