-- Made format-1.zip, with the first version of the stored format.
CREATE DATABASE shop COMMENT 'a shop' WITH DBPROPERTIES ('region'='west');
CREATE TABLE shop.orders (
  id INT NOT NULL COMMENT 'the key', price DECIMAL(6, 2), tags ARRAY<VARCHAR(5)>,
  CONSTRAINT positive CHECK (price > 0))
PARTITIONED BY (state STRING) CLUSTERED BY (id) SORTED BY (price DESC) INTO 2 BUCKETS;
INSERT INTO shop.orders SELECT 1, 1.5, array(CAST('x' AS VARCHAR(5))), 'A/B';
ALTER TABLE shop.orders SET FILEFORMAT ORC;
INSERT INTO shop.orders SELECT 2, 2, array(CAST('y' AS VARCHAR(5))), 'GOA';
ALTER TABLE shop.orders ADD COLUMNS (note STRING);
INSERT INTO shop.orders SELECT 3, 3, array(CAST('z' AS VARCHAR(5))), 'new', 'GOA';
CREATE VIEW shop.totals AS SELECT state, sum(price) AS total FROM shop.orders GROUP BY state;
CREATE TABLE shop.dropped AS SELECT 7 AS a;
DROP TABLE shop.dropped;
