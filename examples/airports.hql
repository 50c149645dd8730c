-- A first look at Skep. From the root of the checkout:  bin/skep -f examples/airports.hql
CREATE DATABASE IF NOT EXISTS example;
USE example;
DROP TABLE IF EXISTS staged;
DROP TABLE IF EXISTS airports;

-- Load a CSV file that has a header and quoted fields.
CREATE TABLE staged (code STRING, name STRING, city STRING, state STRING, country STRING, lat STRING, lon STRING)
ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.OpenCSVSerde'
TBLPROPERTIES ('skip.header.line.count' = '1');
LOAD DATA LOCAL INPATH 'examples/data/airports.csv' INTO TABLE staged;

-- Copy it into a typed table with a folder for each state: see skep-warehouse/example.db/airports.
CREATE TABLE airports (code STRING, name STRING, city STRING, lat DOUBLE, lon DOUBLE) PARTITIONED BY (state STRING);
INSERT OVERWRITE TABLE airports PARTITION (state) SELECT code, name, city, lat, lon, state FROM staged;

-- The states with the most airports.
SELECT state, count(*) AS airports, round(max(lat), 1) AS northernmost
FROM airports GROUP BY state ORDER BY airports DESC, state LIMIT 5;

-- The commonest words in the names of the Texan ones. Only the folder state=TX is read.
SELECT word, count(*) AS uses
FROM airports LATERAL VIEW explode(split(name, ' ')) words AS word
WHERE state = 'TX' GROUP BY word ORDER BY uses DESC, word LIMIT 5;
