-- bin/skep runs this once after each build, and the JVM keeps the classes that it loaded in the start-up cache.
-- It should touch what short scripts commonly do. A larger cache costs every start a little, so it leaves out the rest.
SET hive.exec.dynamic.partition.mode=nonstrict;
SELECT 1;
CREATE DATABASE IF NOT EXISTS training;
USE training;
CREATE TABLE visits (page STRING, seconds INT, cost DECIMAL(9,2), score DOUBLE, seen DATE)
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' STORED AS TEXTFILE;
INSERT INTO visits VALUES ('home page', 3, 1.5, 0.5, '2024-01-01'), ('help', 40, 2.25, NULL, '2024-02-01');
INSERT OVERWRITE LOCAL DIRECTORY '${work}/export' ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' SELECT * FROM visits;
LOAD DATA LOCAL INPATH '${work}/export' INTO TABLE visits;
CREATE EXTERNAL TABLE quoted (page STRING, seconds STRING) ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
LOCATION '${work}/export' TBLPROPERTIES ('skip.header.line.count'='1');
SELECT * FROM quoted LIMIT 5;

SELECT count(*) FROM visits;
SELECT page, count(*), sum(seconds) FROM visits GROUP BY page HAVING sum(seconds) > 10;
SELECT page, avg(score), sum(cost * (1 - cost)), min(seen), max(seconds), count(DISTINCT seconds) FROM visits
WHERE seconds BETWEEN 1 AND 50 AND (page LIKE 'h%' OR page IN ('a', 'b')) AND seen < DATE '2025-01-01'
GROUP BY page ORDER BY 2 DESC;
SELECT DISTINCT upper(substr(page, 1, 2)), concat(page, '!'), round(score, 1), year(seen), CAST(seconds AS STRING),
       CASE WHEN seconds > 5 THEN 'long' ELSE coalesce(page, '') END FROM visits;
SELECT word, count(1) AS n FROM visits LATERAL VIEW explode(split(page, ' ')) t AS word GROUP BY word ORDER BY n LIMIT 3;
SELECT page, rank() OVER (PARTITION BY seen ORDER BY seconds) FROM visits ORDER BY rand() LIMIT 2;

CREATE TABLE daily (page STRING, seconds BIGINT) PARTITIONED BY (seen STRING) CLUSTERED BY (page) INTO 2 BUCKETS;
INSERT OVERWRITE TABLE daily PARTITION (seen) SELECT page, seconds, seen FROM visits;
WITH totals AS (SELECT page, sum(seconds) AS total FROM daily WHERE seen = '2024-01-01' GROUP BY page)
SELECT v.page, t.total FROM visits v JOIN totals t ON v.page = t.page LEFT JOIN daily d ON d.seconds = v.seconds
WHERE v.page IN (SELECT page FROM daily) UNION ALL SELECT 'all', 0;
CREATE TABLE copied AS SELECT * FROM daily;
CREATE TABLE striped STORED AS ORC AS SELECT * FROM visits;
CREATE TABLE paged STORED AS PARQUET AS SELECT * FROM striped WHERE seconds > 0;
SELECT page, sum(cost) FROM paged WHERE seen > DATE '2024-01-01' GROUP BY page;
ANALYZE TABLE copied COMPUTE STATISTICS FOR COLUMNS;
EXPLAIN SELECT count(*) FROM daily WHERE seconds > 1;

SHOW DATABASES;
SHOW TABLES;
SHOW PARTITIONS daily;
DESCRIBE FORMATTED daily;
ALTER TABLE daily DROP PARTITION (seen = '2024-01-01');
DROP TABLE IF EXISTS copied;
