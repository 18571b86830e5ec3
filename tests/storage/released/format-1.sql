BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE attendance (
	room BIGINT NOT NULL, 
	node BIGINT NOT NULL, 
	players JSON NOT NULL, 
	spectators INTEGER NOT NULL, 
	listing TEXT, 
	popularity INTEGER, 
	CONSTRAINT pk_attendance PRIMARY KEY (room, node)
);
CREATE TABLE journal (
	room BIGINT NOT NULL, 
	seq BIGINT NOT NULL, 
	id BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	visible_at BIGINT NOT NULL, 
	dealt_seq BIGINT NOT NULL, 
	played BOOLEAN NOT NULL, 
	version SMALLINT NOT NULL, 
	body TEXT, 
	ended_game TEXT, 
	elapsed_ms BIGINT, 
	ladder TEXT, 
	player INTEGER, 
	name TEXT, 
	CONSTRAINT pk_journal PRIMARY KEY (room, seq)
);
INSERT INTO "journal" VALUES(5557711618851912149,1,1277922347428901817,1798174765214,0,1,0,1,'[{"by":1,"facts":[{"game":"71Q0AE0yvw7apGhb","settings":{"mode":"coop","width":9,"height":9,"mines":10,"deal":"safe","lives":1,"watch_delay_s":0,"watch_boards":true,"countdown_s":3,"freeze_s":5,"public":false},"lobby":{"play_code":"K7Vhp56070nqdM9jmVCBJ8","watch_code":"8SEKKRnjb0hgMCbA","seats":[{"player":1,"name":"Player 1","token_hash":"2960dc5a7a5587acaedfc6873d7458c81d5d176fd544bc9c3a647cac444fda9f","bot":false,"pace":null,"wins":0}],"next_player":2,"host":1,"locked":false},"chosen":false,"start":null,"fact":"dealt"},{"players":[null],"fact":"boards_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,2,212044054843417713,1798174765228,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":1,"name":"Zoë","token_hash":"2960dc5a7a5587acaedfc6873d7458c81d5d176fd544bc9c3a647cac444fda9f","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,3,9118707478923809049,1798174765231,0,1,1,1,'[{"by":1,"facts":[{"rows":[".....*...",".........","*......*.","..*...*..","...*.....","*....*...",".........","*.*......","........."],"fact":"mines_laid"},{"fact":"began"},{"kind":"click","player":1,"board":0,"cell":0,"changed":[0,10,9,1,11,21,20,19,12,22,32,31,30,23,14,13,4,3,2],"shown":"0110011200112111100","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,4,1312710194049260189,1798174765234,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":6,"changed":[6],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,5,4510540597335415094,1798174765236,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":7,"changed":[7,17,16,15,8],"shown":"01120","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,6,6931873348714227919,1798174765237,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":24,"changed":[24],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,7,7720398545487317042,1798174765239,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":26,"changed":[26],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,8,3452748872414438573,1798174765240,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":27,"changed":[27],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,9,9082566043210616017,1798174765241,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":28,"changed":[28],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,10,2787276839835621548,1798174765243,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":34,"changed":[34],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,11,5567614143085908486,1798174765244,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":35,"changed":[35],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,12,5401096464443872862,1798174765245,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":36,"changed":[36],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,13,4354829816072683282,1798174765247,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":37,"changed":[37],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,14,9207375104974707569,1798174765248,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":38,"changed":[38],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,15,6427436786079154306,1798174765249,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":40,"changed":[40],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,16,1835236660672754399,1798174765250,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":41,"changed":[41],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,17,710565456432980706,1798174765251,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":42,"changed":[42],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,18,4737332857751224623,1798174765253,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":43,"changed":[43],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,19,1275099667175700138,1798174765254,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":44,"changed":[44,53,62,71,80,79,78,77,76,75,68,69,70,61,60,52,51,59,67,66,58,57],"shown":"0000000001000010110111","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,20,1579584325387579901,1798174765255,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":46,"changed":[46],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,21,736186284920268662,1798174765257,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":47,"changed":[47],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,22,3380624320998262404,1798174765258,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":48,"changed":[48],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,23,8740693184552536176,1798174765259,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":49,"changed":[49],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,24,3891738828989024923,1798174765260,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":54,"changed":[54],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,25,2486014467180397824,1798174765261,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":55,"changed":[55],"shown":"3","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,26,2584014647972005684,1798174765262,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":56,"changed":[56],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,27,554756265048663100,1798174765264,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":64,"changed":[64],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,28,6155989876771920869,1798174765265,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":72,"changed":[72],"shown":"1","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,29,6110051872741013355,1798174765266,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":73,"changed":[73],"shown":"2","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(5557711618851912149,30,7791948072643514398,1798174765267,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":74,"changed":[74],"shown":"1","lives":1,"fact":"moved"},{"board":0,"status":"won","fact":"board_ended"},{"winners":[1],"elapsed_ms":36,"listing":{"ladder":"beginner/safe","player":1,"name":"Zoë"},"unranked":null,"fact":"ended"}]}]','71Q0AE0yvw7apGhb',36,'beginner/safe',1,'Ada');
INSERT INTO "journal" VALUES(1470818528004347806,1,7547034362336465003,1798174765306,0,1,0,1,'[{"by":1,"facts":[{"game":"xn5N80CrzdFtg3V8","settings":{"mode":"coop","width":5,"height":3,"mines":3,"deal":"blind","lives":2,"watch_delay_s":0,"watch_boards":true,"countdown_s":3,"freeze_s":5,"public":false},"lobby":{"play_code":"z2xZ2LoNWPtiaeYrhmpmOY","watch_code":"UNmP5DB4ZOXPOmiG","seats":[{"player":1,"name":"Player 1","token_hash":"21b84f993ffb11242a076ee22a589d027c90f283f97765edaebddfc528d90486","bot":false,"pace":null,"wins":0}],"next_player":2,"host":1,"locked":false},"chosen":true,"start":null,"fact":"dealt"},{"rows":["..*..","..*..","..*.."],"fact":"mines_laid"},{"players":[null],"fact":"boards_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,2,8423005140552633077,1798174765314,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":1,"name":"Grace","token_hash":"21b84f993ffb11242a076ee22a589d027c90f283f97765edaebddfc528d90486","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,3,5768883470878623135,1798174765319,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":2,"name":"محمد","token_hash":"17d8e8cde3b4c24a91afeb602f150bcc0b29832686b5e734270c84a3827f5df3","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,4,8627430011253989028,1798174765323,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":3,"name":"Player 3","token_hash":"0f15abb5cb04cf0a4a50e5725c2160448cfa72f7bec61a5bb9bebe7844486f4d","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,5,5089286978883384864,1798174765325,0,1,0,1,'[{"by":2,"facts":[{"kind":"mark","player":2,"board":0,"cell":2,"changed":[2],"shown":"M","lives":2,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,6,159499305678124774,1798174765327,0,1,1,1,'[{"by":1,"facts":[{"fact":"began"},{"kind":"click","player":1,"board":0,"cell":0,"changed":[0,6,5,11,10,1],"shown":"030202","lives":2,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,7,2465132796652151570,1798174765329,0,1,0,1,'[{"by":2,"facts":[{"kind":"click","player":2,"board":0,"cell":7,"changed":[7],"shown":"X","lives":1,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,8,2182249181131475530,1798174765787,0,1,0,1,'[{"by":1,"facts":[{"fact":"hinted"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,9,9020007683980504202,1798174765789,0,1,0,1,'[{"by":1,"facts":[{"player":3,"fact":"unseated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,10,6784805420773768718,1798174765792,0,1,0,1,'[{"by":1,"facts":[{"locked":true,"fact":"locked"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,11,1281354373955667059,1798174765793,0,1,0,1,'[{"by":1,"facts":[{"play_code":"z2xZ2LoNWPtiaeYrhmpmOYPmXt8sfRLK2V47gFaqgVd5","fact":"invite_replaced"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,12,8174734801753056214,1798174766096,0,1,0,1,'[{"by":null,"facts":[{"player":2,"fact":"host_changed"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,1,7756678197163301974,1798174766101,0,1,0,1,'[{"by":1,"facts":[{"game":"icAtupLs9aapjgBA","settings":{"mode":"race","width":5,"height":3,"mines":3,"deal":"blind","lives":3,"watch_delay_s":0,"watch_boards":true,"countdown_s":1,"freeze_s":5,"public":false},"lobby":{"play_code":"oZhunKBWssLUBKy2lHi7Nd","watch_code":"0W46Nlow5Wm9mPWs","seats":[{"player":1,"name":"Player 1","token_hash":"071057f18613fb44e1e677f25b280c75f99753fcf7a869672d1621ccf203b3cc","bot":false,"pace":null,"wins":0}],"next_player":2,"host":1,"locked":false},"chosen":true,"start":null,"fact":"dealt"},{"rows":["..*..","..*..","..*.."],"fact":"mines_laid"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,2,6130926468005652825,1798174766110,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":2,"name":"Player 2","token_hash":"0a5e65136dcf8b9be4195d6e1e383aa1d3b12a237b99659062da46f925840043","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,3,2634465303305251783,1798174766112,0,1,0,1,'[{"by":1,"facts":[{"players":[1,2],"fact":"boards_set"},{"fact":"countdown_began"},{"at":1798174767112,"fact":"deadline_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,4,1500046956666648255,1798174767113,0,1,1,1,'[{"by":null,"facts":[{"fact":"began"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,5,2847755241113881051,1798174767116,0,1,0,1,'[{"by":2,"facts":[{"kind":"click","player":2,"board":1,"cell":2,"changed":[2],"shown":"X","lives":2,"fact":"moved"},{"board":1,"until_ms":5003,"fact":"froze"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,6,4908189169975188389,1798174767118,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":0,"changed":[0,6,5,11,10,1],"shown":"030202","lives":3,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,7,4205820852666847925,1798174767120,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":3,"changed":[3],"shown":"2","lives":3,"fact":"moved"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,8,3752422050890866139,1798174767122,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":4,"changed":[4,9,14,13,8],"shown":"00023","lives":3,"fact":"moved"},{"board":0,"status":"won","fact":"board_ended"},{"at":1798174827122,"fact":"deadline_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,9,7126312334334134572,1798174767124,0,1,0,1,'[{"by":2,"facts":[{"board":1,"status":"lost","fact":"board_ended"},{"winners":[1],"elapsed_ms":11,"listing":null,"unranked":"mode","fact":"ended"}]}]','icAtupLs9aapjgBA',11,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470667248980713897,10,3065628607049444938,1798174767126,0,1,0,1,'[{"by":1,"facts":[{"seat":{"player":3,"name":"Slow bot 3","token_hash":"","bot":true,"pace":"slow","wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,1,1575519029227213799,1798174767130,0,1,0,1,'[{"by":1,"facts":[{"game":"PhhZoaIGS0xzudJK","settings":{"mode":"flags","width":5,"height":3,"mines":3,"deal":"blind","lives":1,"watch_delay_s":0,"watch_boards":true,"countdown_s":3,"freeze_s":5,"public":false},"lobby":{"play_code":"GsuO859xOgvZNXJbMpkmlO","watch_code":"C9k5eAodbOc3xY0C","seats":[{"player":1,"name":"Player 1","token_hash":"d616534159f7f89eca8d2972226d7bf841596adb9cc6af2e31824fcf9e414aa8","bot":false,"pace":null,"wins":0}],"next_player":2,"host":1,"locked":false},"chosen":true,"start":null,"fact":"dealt"},{"rows":["..*..","..*..","..*.."],"fact":"mines_laid"},{"players":[null],"fact":"boards_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,2,2967936970966050138,1798174767140,0,1,0,1,'[{"by":null,"facts":[{"seat":{"player":2,"name":"Player 2","token_hash":"71da76809e5fe756d2dc3156f00212e0a05dea4bdf1311176ac0e050ddcfa341","bot":false,"pace":null,"wins":0},"fact":"seated"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,3,2722126004687543513,1798174767142,0,1,1,1,'[{"by":1,"facts":[{"players":[1,2],"fact":"sides_chosen"},{"fact":"began"},{"player":1,"fact":"turn_given"},{"at":1798174768642,"fact":"deadline_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,4,6629866978518465953,1798174767144,0,1,0,1,'[{"by":1,"facts":[{"kind":"click","player":1,"board":0,"cell":2,"changed":[2],"shown":"F","lives":1,"fact":"moved"},{"player":1,"fact":"turn_given"},{"at":1798174768644,"fact":"deadline_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,5,8812851432644543119,1798174768644,0,1,0,1,'[{"by":null,"facts":[{"player":1,"fact":"turn_missed"},{"player":2,"fact":"turn_given"},{"at":1798174770144,"fact":"deadline_set"}]}]',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(2207612780621204865,6,5398105692012981223,1798174768647,0,1,0,1,'[{"by":2,"facts":[{"kind":"bomb","player":2,"board":0,"cell":7,"changed":[14,13,9,8,4,3,12,11,10,6,5,1,0,7],"shown":"020302F203020F","lives":1,"fact":"moved"},{"board":0,"status":"won","fact":"board_ended"},{"winners":[2],"elapsed_ms":1505,"listing":null,"unranked":"mode","fact":"ended"}]}]','PhhZoaIGS0xzudJK',1505,NULL,NULL,NULL);
INSERT INTO "journal" VALUES(1470818528004347806,13,6788437549032998633,1798174768685,0,1,0,1,'[{"by":null,"facts":[{"player":1,"fact":"host_changed"}]}]',NULL,NULL,NULL,NULL,NULL);
CREATE TABLE nodes (
	id BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_nodes PRIMARY KEY (id)
);
CREATE TABLE rooms (
	id BIGINT NOT NULL, 
	play_key TEXT NOT NULL, 
	watch_code TEXT NOT NULL, 
	played BOOLEAN NOT NULL, 
	seen_at BIGINT NOT NULL, 
	CONSTRAINT pk_rooms PRIMARY KEY (id), 
	CONSTRAINT uq_rooms_play_key UNIQUE (play_key), 
	CONSTRAINT uq_rooms_watch_code UNIQUE (watch_code)
);
INSERT INTO "rooms" VALUES(5557711618851912149,'K7Vhp56070nqdM9jmVCBJ8','8SEKKRnjb0hgMCbA',0,1798174765214);
INSERT INTO "rooms" VALUES(1470818528004347806,'z2xZ2LoNWPtiaeYrhmpmOY','UNmP5DB4ZOXPOmiG',0,1798174765306);
INSERT INTO "rooms" VALUES(1470667248980713897,'oZhunKBWssLUBKy2lHi7Nd','0W46Nlow5Wm9mPWs',0,1798174766101);
INSERT INTO "rooms" VALUES(2207612780621204865,'GsuO859xOgvZNXJbMpkmlO','C9k5eAodbOc3xY0C',0,1798174767130);
CREATE TABLE server_values (
	"key" TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_server_values PRIMARY KEY ("key")
);
CREATE INDEX ix_rooms_seen_at ON rooms (played, seen_at);
CREATE INDEX ix_journal_ended_game ON journal (ended_game) WHERE ended_game IS NOT NULL;
CREATE INDEX ix_journal_ladder ON journal (ladder, elapsed_ms, at) WHERE ladder IS NOT NULL;
CREATE INDEX ix_journal_deals ON journal (at) WHERE seq = dealt_seq AND body IS NOT NULL;
CREATE INDEX ix_attendance_popularity ON attendance (popularity) WHERE popularity IS NOT NULL;
COMMIT;
