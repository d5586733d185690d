PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'accounts and games','2026-12-26 07:18:54',1,X'1f661c0144007682d8ea9465ad951c3447d4bb93763ac67c8a1e4fdf313c89f4a1ca74bf26cef811453bccc05a8ce40a',3726857);
CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
INSERT INTO accounts VALUES(1,'Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$fszF+1XFFbYp7UmdqPNZrQ$k3EL9XxlCQ5lKkK8qwKfEAcdMhHbjSK8atEifa7PUEc',1798269534);
INSERT INTO accounts VALUES(2,'Аda','аda','$argon2id$v=19$m=19456,t=2,p=1$OF/PwH8ylYiH4q5QWf/8RQ$x0ZgacCSWkw2dbGHXyjnvETaU9eJQrqvevv5T0HjaG0',1798269535);
INSERT INTO accounts VALUES(3,'𝅙','𝅙','$argon2id$v=19$m=19456,t=2,p=1$oHhqvhOiv8JjpMddnplk2A$8d/cJl9KOPmyFOWtLx6RY8mrNpuRkroPByC0nRzi8S8',1798269535);
INSERT INTO accounts VALUES(4,'Z̡̢̛̖̗̘̙̜̝̞̟̠̣̤̥̦̀́̂̃̄̅̆̇̈̉̊̋̌̍̎̏̐̑̒̓̔̕̚','z̡̢̛̖̗̘̙̜̝̞̟̠̣̤̥̦̀́̂̃̄̅̆̇̈̉̊̋̌̍̎̏̐̑̒̓̔̕̚','$argon2id$v=19$m=19456,t=2,p=1$LIsBSt93do8B4mjIbw6wIg$VWooHZob2D1lF7zdXPllBgB0uPm2f5cBmOjQTUv+PGQ',1798269535);
INSERT INTO accounts VALUES(5,'́x','́x','$argon2id$v=19$m=19456,t=2,p=1$6QPjDpR6Jdb9DeTCmmjPhQ$TBldbEtzFrddq/H6S8Cfi72aCKumZSoJozDDp29jsqk',1798269535);
CREATE TABLE removed_names (
    name_key TEXT PRIMARY KEY
) STRICT;
INSERT INTO removed_names VALUES('rude');
CREATE TABLE sessions (
    token_hash BLOB PRIMARY KEY,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT, WITHOUT ROWID;
INSERT INTO sessions VALUES(X'412d2b62f87f9cfd00aab35d3169b90c03298aa210daa8e5c89125a23e9c88a7',5,1798269535);
INSERT INTO sessions VALUES(X'841f1c06228f5fa66a2e5fa13c161f387da0f29fd04207c73f634c189d403742',3,1798269535);
INSERT INTO sessions VALUES(X'99b6720af25481e16e8ad155604f22ee84b136f7fb1e1db9daa7e1ce3b09b534',1,1798269534);
INSERT INTO sessions VALUES(X'cfcaad8e1afffc30276cbf71195f8fdbfaceafea871d107cc7a3c52ccc8d3358',4,1798269535);
INSERT INTO sessions VALUES(X'f335235c1dc87c3c8f4a285d21ea54372c90cf05b21d8b052597432abc21e02c',2,1798269535);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    fingerprint BLOB NOT NULL,
    rules TEXT NOT NULL,
    deal TEXT NOT NULL,
    won INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    undos INTEGER NOT NULL,
    score INTEGER,
    received_at INTEGER NOT NULL DEFAULT (unixepoch()),
    actions TEXT NOT NULL,
    UNIQUE (account_id, fingerprint)
) STRICT;
INSERT INTO games VALUES(1,1,X'526c71d1f2bbd59ca01a8afdcb41a8b45498b67233b181c8976c6551f6f1fcf2','points','8',0,6,0,1,1798269535,'1f0 d d d d d');
INSERT INTO games VALUES(2,2,X'579a46cff199f611e9dbaedd430cacb4c1d65b0525a64c6fd6af191da49497f6','points','8',0,5,0,1,1798269535,'1f0 d d d d');
INSERT INTO games VALUES(3,3,X'86ab67764fa231dd2a3e6b88e09588085bbd3b345fcbfee87564532ca21e2ba1','points','8',0,4,0,1,1798269535,'1f0 d d d');
INSERT INTO games VALUES(4,4,X'ccf3200ff507189be7fef9ad3d7f546c2c5f63511c803ec7d9123972ab9a36f2','points','8',0,3,0,1,1798269535,'1f0 d d');
INSERT INTO games VALUES(5,5,X'188eea499fa24f63faa2c8bb4ec0255d556751f84e42ac0faeba5785dced7996','points','8',0,2,0,1,1798269535,'1f0 d');
INSERT INTO games VALUES(6,1,X'd8f8f71a866ccec9a993e981e9d17f28e75d55efd69e046e2a60f2bac8b48f33','classic','8',1,257,0,NULL,1798269535,'1f0 6f1 35 37 d d d d d d w0 90 89 29 d d d d d w3 d d d d w4 d wf1 1f1 81 68 62 w6 d d wf2 d w2 d wf1 9f1 9f1 d d w4 w4 9f1 29 d d d wf1 d d d d w5 d d d d d wf0 5f0 5f0 5f0 w5 3f0 3f0 30 w3 d wf3 9f3 2f3 2f3 32 63 62 32 53 56 52 62 32 d wf0 86 83 63 85 76 78 75 85 65 76 79 w7 w8 d d wf4 9f4 9f4 8f4 d w8 68 d d d d w3 d w6 d d d wf0 1f0 1f0 d w1 d wf1 4f1 4f1 4f1 4f1 41 4f5 91 d wf3 0f3 0f3 09 01 91 0f6 6f6 w6 w9 1f3 1f3 1f3 1f3 1f3 1f3 w1 d d d d wf0 d wf2 d d wf6 2f6 2f6 2f6 9f6 d wf7 d w4 d w4 d w4 74 29 27 97 29 23 93 79 73 93 w7 w9 w1 23 w2 d wf5 9f5 w9 d d wf4 5f4 5f4 5f4 5f4 5f4 85 w9 89 59 05 w8 w6 wf6 wf7 w0 80 18 w0 w2 w4 wf2 9f2 9f2 9f2 9f2 39 wf6 wf5 4f5 wf4 4f5 4f5 4f5 4f5 4f5 2f5 2f5 w9 wf0 wf5 wf2 8f2 1f2 wf2 6f2 wf7 6f2 7f7 9f7 wf4 5f4 9f7 3f7 3f7 3f7 0f6 3f7 0f6 3f7 0f6 3f7 0f6 3f7');
INSERT INTO games VALUES(7,2,X'd8f8f71a866ccec9a993e981e9d17f28e75d55efd69e046e2a60f2bac8b48f33','classic','8',1,257,0,NULL,1798269535,'1f0 6f1 35 37 d d d d d d w0 90 89 29 d d d d d w3 d d d d w4 d wf1 1f1 81 68 62 w6 d d wf2 d w2 d wf1 9f1 9f1 d d w4 w4 9f1 29 d d d wf1 d d d d w5 d d d d d wf0 5f0 5f0 5f0 w5 3f0 3f0 30 w3 d wf3 9f3 2f3 2f3 32 63 62 32 53 56 52 62 32 d wf0 86 83 63 85 76 78 75 85 65 76 79 w7 w8 d d wf4 9f4 9f4 8f4 d w8 68 d d d d w3 d w6 d d d wf0 1f0 1f0 d w1 d wf1 4f1 4f1 4f1 4f1 41 4f5 91 d wf3 0f3 0f3 09 01 91 0f6 6f6 w6 w9 1f3 1f3 1f3 1f3 1f3 1f3 w1 d d d d wf0 d wf2 d d wf6 2f6 2f6 2f6 9f6 d wf7 d w4 d w4 d w4 74 29 27 97 29 23 93 79 73 93 w7 w9 w1 23 w2 d wf5 9f5 w9 d d wf4 5f4 5f4 5f4 5f4 5f4 85 w9 89 59 05 w8 w6 wf6 wf7 w0 80 18 w0 w2 w4 wf2 9f2 9f2 9f2 9f2 39 wf6 wf5 4f5 wf4 4f5 4f5 4f5 4f5 4f5 2f5 2f5 w9 wf0 wf5 wf2 8f2 1f2 wf2 6f2 wf7 6f2 7f7 9f7 wf4 5f4 9f7 3f7 3f7 3f7 0f6 3f7 0f6 3f7 0f6 3f7 0f6 3f7');
INSERT INTO games VALUES(601,3,X'87ed2745320d4542823b45bc74fb57f79af030d0afdde85fe81fe16e99d95385','classic','13',1,264,1,NULL,1798269535,'d u 0f0 d d d d d d d d w6 d w8 08 09 39 3f1 d w0 d wf2 d d d w4 54 28 24 d d d d wf3 d d d wf4 d d w8 38 36 53 5f2 50 75 7f0 7f2 75 17 1f5 13 8f5 d 8f5 8f5 d 4f2 d 4f2 d w7 4f2 4f2 47 42 4f2 04 03 43 w4 d w7 d d w4 d wf6 3f6 3f0 0f0 20 25 05 92 d w8 30 35 05 60 63 61 31 01 40 d w1 76 d w3 04 d w0 d d d wf1 4f1 4f1 d wf2 d wf6 5f6 5f0 3f0 94 93 43 23 d wf1 67 d wf1 w4 d d wf2 76 d wf5 67 d d wf7 0f7 w0 d wf4 d wf6 5f6 5f0 5f0 5f0 w5 w9 w0 wf0 d d wf3 d 0f0 0f0 d w0 60 6f4 d w4 d wf1 7f1 7f1 7f1 75 d w7 5f1 5f1 95 97 57 95 w3 d 93 49 43 93 84 d 89 d wf3 5f3 8f5 8f5 w5 81 49 84 d wf3 28 w2 d wf6 6f6 5f6 wf6 w3 w5 w6 wf4 5f4 wf6 3f4 3f4 3f4 3f4 3f4 3f2 42 74 75 72 52 42 14 wf0 w5 wf6 97 3f2 3f2 w3 wf1 wf4 8f4 8f4 w8 wf3 3f3 wf5 wf6 d wf3 0f3 0f3 8f3 wf3 d wf7 7f7 9f7 5f7 4f7 1f7 2f5 1f7 2f5 1f7 2f5 1f7 2f5 1f7 2f5 6f7 d wf3');
INSERT INTO games VALUES(1201,4,X'bf0a2b516d69f7fea5f9b7f10e25aa44fbab9174d18a7e0a8fd62ac8211dc54f','classic','14',1,256,0,NULL,1798269535,'89 29 d d d d d wf0 2f0 21 82 8f1 0f1 48 78 d d wf1 8f1 8f1 8f1 58 35 d d w4 34 d w1 d w8 d w4 d w5 d d w7 d d d d d d d d w2 d d d wf2 d wf2 9f2 9f2 9f2 d wf1 d d wf3 d w1 d wf4 wf4 d wf1 d w8 d d d w7 d wf1 4f1 4f1 d wf1 d d wf2 d d wf5 d w0 d wf6 6f6 w6 d d wf1 d wf6 3f6 3f0 6f0 6f0 64 62 d d wf5 8f5 d 8f5 d w3 8f5 96 7f5 7f5 7f5 7f0 d 70 57 58 56 86 76 18 17 87 18 19 89 78 79 89 w7 15 d wf3 0f3 0f3 0f3 08 18 0f0 d d d d wf2 d wf2 wf0 9f2 d wf7 3f7 63 60 30 63 65 35 03 05 35 43 46 40 60 30 w3 46 16 46 d w1 89 w4 d d wf4 5f4 5f4 5f4 5f4 5f4 5f0 6f0 d wf6 7f6 1f6 61 64 14 w1 w6 8f2 97 w1 61 w4 w6 w6 w6 w0 50 w5 w8 wf6 0f6 0f6 0f6 0f6 0f6 w1 w0 wf4 4f4 6f0 wf3 4f4 5f3 6f0 8f3 4f4 6f0 7f3 9f3 wf2 4f4 9f3 wf2 9f3 wf2 9f3 14 15 w6 wf5 4f5 w4 w4 wf7 3f7 6f7 9f7 0f7 4f7 4f7 2f7 5f5 2f7 1f5 2f7 1f5 2f7');
INSERT INTO games VALUES(1202,5,X'9100f388793889f9a7cc5f53d1da1369df16a4153f0de8211dd87a97ab375a01','classic','8',0,1,0,NULL,1798269535,'d');
CREATE TABLE bests (
    account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board TEXT NOT NULL,
    tier INTEGER NOT NULL,
    tiebreak INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    PRIMARY KEY (account_id, board)
) STRICT, WITHOUT ROWID;
INSERT INTO bests VALUES(4,'classic',256,0,1201);
INSERT INTO bests VALUES(1,'classic',257,0,6);
INSERT INTO bests VALUES(2,'classic',257,0,7);
INSERT INTO bests VALUES(3,'classic',264,1,601);
INSERT INTO bests VALUES(3,'classic/13',264,1,601);
INSERT INTO bests VALUES(4,'classic/14',256,0,1201);
INSERT INTO bests VALUES(1,'classic/8',257,0,6);
INSERT INTO bests VALUES(2,'classic/8',257,0,7);
INSERT INTO bests VALUES(5,'points',727,2,5);
INSERT INTO bests VALUES(4,'points',727,3,4);
INSERT INTO bests VALUES(3,'points',727,4,3);
INSERT INTO bests VALUES(2,'points',727,5,2);
INSERT INTO bests VALUES(1,'points',727,6,1);
INSERT INTO bests VALUES(5,'points/8',727,2,5);
INSERT INTO bests VALUES(4,'points/8',727,3,4);
INSERT INTO bests VALUES(3,'points/8',727,4,3);
INSERT INTO bests VALUES(2,'points/8',727,5,2);
INSERT INTO bests VALUES(1,'points/8',727,6,1);
CREATE TABLE tiers (
    board TEXT NOT NULL,
    tier INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, tier)
) STRICT, WITHOUT ROWID;
INSERT INTO tiers VALUES('classic',256,1);
INSERT INTO tiers VALUES('classic',257,2);
INSERT INTO tiers VALUES('classic',264,1);
INSERT INTO tiers VALUES('classic/13',264,1);
INSERT INTO tiers VALUES('classic/14',256,1);
INSERT INTO tiers VALUES('classic/8',257,2);
INSERT INTO tiers VALUES('points',727,5);
INSERT INTO tiers VALUES('points/8',727,5);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('accounts',6);
INSERT INTO sqlite_sequence VALUES('games',1202);
CREATE INDEX sessions_by_account ON sessions (account_id);
CREATE INDEX bests_in_order ON bests (board, tier, tiebreak, game_id);
CREATE TRIGGER join_tier AFTER INSERT ON bests BEGIN
    INSERT INTO tiers VALUES (new.board, new.tier, 1) ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER change_tier AFTER UPDATE ON bests BEGIN
    INSERT INTO tiers VALUES (new.board, new.tier, 1) ON CONFLICT DO UPDATE SET players = players + 1;
    UPDATE tiers SET players = players - 1 WHERE board = old.board AND tier = old.tier;
    DELETE FROM tiers WHERE board = old.board AND tier = old.tier AND players = 0;
END;
CREATE TRIGGER leave_tier AFTER DELETE ON bests BEGIN
    UPDATE tiers SET players = players - 1 WHERE board = old.board AND tier = old.tier;
    DELETE FROM tiers WHERE board = old.board AND tier = old.tier AND players = 0;
END;
COMMIT;
