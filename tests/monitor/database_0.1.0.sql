-- A monitor's SQLite database, as Sayso 0.1.0 wrote it. Never write it again with later code.
BEGIN TRANSACTION;
CREATE TABLE sayso_changes (
	id BIGINT NOT NULL, 
	conversation TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	cause TEXT NOT NULL, 
	time FLOAT NOT NULL, 
	name TEXT NOT NULL, 
	"before" TEXT NOT NULL, 
	verdict JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(conversation) REFERENCES sayso_conversations (id) ON DELETE CASCADE
);
INSERT INTO "sayso_changes" VALUES(1,'ada',0,'turn',1.79890969523277926452e+09,'dog','unknown','{"hypothesis": "The user has a dog.", "label": "entailed", "probabilities": {"entailed": 0.9143759457640606, "unknown": 0.0491989792049925, "contradicted": 0.03642507503094694}, "kind": "fact", "evidence": [{"turn": 0, "speaker": "user", "quote": "I have a dog.", "reading": "The user has a dog."}], "proof": {"steps": [{"reasoner": "evidence", "text": "Turn 0, the user: \"I have a dog.\""}, {"reasoner": "alignment", "text": "The closest sentence is \"The user has a dog.\""}, {"reasoner": "alignment", "text": "Aligned: have ~ have (1.00); dog ~ dog (1.00)."}, {"reasoner": "alignment", "text": "Clauses: subj(have, the user) 0.97; obj(have, dog) 0.97."}, {"reasoner": "alignment", "text": "All terms and clauses together: 0.94."}, {"reasoner": "alignment", "text": "The polarity agrees."}, {"reasoner": "natural_logic", "text": "The user claims: \"The user has a dog.\""}, {"reasoner": "natural_logic", "text": "The claim says the same as the hypothesis (\u2261)."}, {"reasoner": "patterns", "text": "reflexivity: the user has a dog. => the user has a dog. (1.00)"}, {"reasoner": "verdict", "text": "entailed at 0.91, by alignment, natural logic, patterns."}]}}');
INSERT INTO "sayso_changes" VALUES(2,'ada',0,'reset',1.79890969523608565327e+09,'dog','entailed','{"hypothesis": "The user has a dog.", "label": "unknown", "probabilities": {"entailed": 0.005639097744360902, "unknown": 0.9896616541353384, "contradicted": 0.004699248120300752}, "kind": "fact", "evidence": [], "proof": {"steps": [{"reasoner": "evidence", "text": "Nothing that was said bears on the hypothesis."}]}}');
INSERT INTO "sayso_changes" VALUES(3,'rasa',0,'turn',1.79890969531036901477e+09,'dog','unknown','{"hypothesis": "The user has a dog.", "label": "entailed", "probabilities": {"entailed": 0.9143759457640606, "unknown": 0.0491989792049925, "contradicted": 0.03642507503094694}, "kind": "fact", "evidence": [{"turn": 0, "speaker": "user", "quote": "I have a dog.", "reading": "The user has a dog."}], "proof": {"steps": [{"reasoner": "evidence", "text": "Turn 0, the user: \"I have a dog.\""}, {"reasoner": "alignment", "text": "The closest sentence is \"The user has a dog.\""}, {"reasoner": "alignment", "text": "Aligned: have ~ have (1.00); dog ~ dog (1.00)."}, {"reasoner": "alignment", "text": "Clauses: subj(have, the user) 0.97; obj(have, dog) 0.97."}, {"reasoner": "alignment", "text": "All terms and clauses together: 0.94."}, {"reasoner": "alignment", "text": "The polarity agrees."}, {"reasoner": "natural_logic", "text": "The user claims: \"The user has a dog.\""}, {"reasoner": "natural_logic", "text": "The claim says the same as the hypothesis (\u2261)."}, {"reasoner": "patterns", "text": "reflexivity: the user has a dog. => the user has a dog. (1.00)"}, {"reasoner": "verdict", "text": "entailed at 0.91, by alignment, natural logic, patterns."}]}}');
INSERT INTO "sayso_changes" VALUES(4,'rasa',0,'restart',1.7989096953126993179e+09,'dog','entailed','{"hypothesis": "The user has a dog.", "label": "unknown", "probabilities": {"entailed": 0.005639097744360902, "unknown": 0.9896616541353384, "contradicted": 0.004699248120300752}, "kind": "fact", "evidence": [], "proof": {"steps": [{"reasoner": "evidence", "text": "Nothing that was said bears on the hypothesis."}]}}');
CREATE TABLE sayso_conversations (
	id TEXT NOT NULL, 
	epoch TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	turns INTEGER NOT NULL, 
	start INTEGER NOT NULL, 
	reader JSON, 
	started FLOAT NOT NULL, 
	updated FLOAT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sayso_conversations" VALUES('ada','57ab41b35883db1d',4,2,0,'null',1798909694.8956,1.79890969526066398613e+09);
INSERT INTO "sayso_conversations" VALUES('rasa','a806bf432acdce3d',3,2,1,'{"version": 1, "turns": 2, "buttons": {"/affirm": "Yes"}, "marks": [], "going_back": false, "message_id": null, "rewound": false}',1.79890969528749799727e+09,1.79890969533278465269e+09);
CREATE TABLE sayso_counters (
	name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "sayso_counters" VALUES('changes',4);
INSERT INTO "sayso_counters" VALUES('watches',1);
INSERT INTO "sayso_counters" VALUES('webhook d80c9bf910f144738ef98372',4);
CREATE TABLE sayso_deliveries (
	change BIGINT NOT NULL, 
	webhook TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	due FLOAT NOT NULL, 
	PRIMARY KEY (change, webhook), 
	FOREIGN KEY(change) REFERENCES sayso_changes (id) ON DELETE CASCADE
);
INSERT INTO "sayso_deliveries" VALUES(4,'webhook d80c9bf910f144738ef98372',1,1.79890969534388566017e+09);
CREATE TABLE sayso_receipts (
	conversation TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	PRIMARY KEY (conversation, digest), 
	FOREIGN KEY(conversation) REFERENCES sayso_conversations (id) ON DELETE CASCADE
);
INSERT INTO "sayso_receipts" VALUES('ada','d61a7741547f452eaa664f41',0);
INSERT INTO "sayso_receipts" VALUES('rasa','023da3c2fe0f1016da6e5d35',0);
INSERT INTO "sayso_receipts" VALUES('rasa','a5490322178ce616bfa5a763',1);
INSERT INTO "sayso_receipts" VALUES('rasa','f9efe1b718cc3be5feb5a94f',1);
CREATE TABLE sayso_states (
	conversation TEXT NOT NULL, 
	watch INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	since INTEGER NOT NULL, 
	PRIMARY KEY (conversation, watch), 
	FOREIGN KEY(conversation) REFERENCES sayso_conversations (id) ON DELETE CASCADE, 
	FOREIGN KEY(watch) REFERENCES sayso_watches (id) ON DELETE CASCADE
);
INSERT INTO "sayso_states" VALUES('ada',1,'unknown',1);
INSERT INTO "sayso_states" VALUES('rasa',1,'unknown',0);
CREATE TABLE sayso_turns (
	conversation TEXT NOT NULL, 
	turn INTEGER NOT NULL, 
	entry JSON NOT NULL, 
	received FLOAT, 
	PRIMARY KEY (conversation, turn), 
	FOREIGN KEY(conversation) REFERENCES sayso_conversations (id) ON DELETE CASCADE
);
INSERT INTO "sayso_turns" VALUES('ada',0,'{"speaker": "user", "text": "I have a dog.", "segment": true, "time": "2026-01-01T09:00:00"}',1.79890969522969222061e+09);
INSERT INTO "sayso_turns" VALUES('ada',1,'{"speaker": "user", "text": "", "segment": true, "time": null}',NULL);
INSERT INTO "sayso_turns" VALUES('rasa',0,'{"speaker": "user", "text": "I have a dog.", "segment": true, "time": 1.0}',1.7989096953088190556e+09);
INSERT INTO "sayso_turns" VALUES('rasa',1,'{"speaker": "bot", "text": "Are you vegan?", "segment": true, "time": 3.0}',1.79890969533278465269e+09);
CREATE TABLE sayso_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT sayso_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "sayso_version" VALUES('1');
CREATE TABLE sayso_watches (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	name TEXT NOT NULL, 
	hypothesis JSON NOT NULL, 
	threshold FLOAT, 
	UNIQUE (name)
);
INSERT INTO "sayso_watches" VALUES(1,'dog','"The user has a dog."',0.5);
INSERT INTO "sayso_watches" VALUES(2,'vegan','"The user is vegan."',NULL);
INSERT INTO "sayso_watches" VALUES(3,'odd','"What does the user want?"',NULL);
CREATE INDEX ix_sayso_conversations_updated ON sayso_conversations (updated);
CREATE INDEX ix_sayso_turns_received ON sayso_turns (received);
CREATE INDEX ix_sayso_states_watch ON sayso_states (watch, label);
CREATE INDEX ix_sayso_changes_conversation ON sayso_changes (conversation);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sayso_watches',3);
COMMIT;
