-- Follows training.hql in a second run, whose cache replaces the first. It adds how the loops over rows behave, so that the JVM
-- can compile them without first watching them at a fraction of their speed.
SET skep.cache.enabled=false;
CREATE TABLE sales ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' AS
SELECT CAST(n DIV 3 AS BIGINT) AS id, CAST(rand(1) * 150000 AS BIGINT) AS item, n % 5 AS line,
       CAST(rand(2) * 90000 AS DECIMAL(12,2)) AS price, CAST(rand(3) / 5 AS DECIMAL(12,2)) AS rebate,
       if(rand(4) < 0.1, NULL, rand(5)) AS score, date_add(DATE '2020-01-01', CAST(rand(6) * 2000 AS INT)) AS sold,
       elt(1 + CAST(rand(7) * 3 AS INT), 'A', 'web', 'by telephone') AS channel,
       concat_ws(' ', 'note', hex(CAST(rand(8) * 300 AS INT)), 'about the', hex(CAST(rand(9) * 3000 AS INT))) AS note
FROM (SELECT posexplode(split(space(399999), ' ')) AS (n, blank)) numbers;
SET parquet.compression=SNAPPY;
CREATE TABLE sales_paged STORED AS PARQUET AS SELECT * FROM sales;
CREATE TABLE sales_striped STORED AS ORC AS SELECT * FROM sales;
CREATE VIEW all_sales AS SELECT * FROM sales UNION ALL SELECT * FROM sales_paged UNION ALL SELECT * FROM sales_striped;
SELECT sum(price * rebate) FROM all_sales WHERE sold BETWEEN DATE '2021-01-01' AND DATE '2022-01-01' AND rebate < 0.1;
SELECT channel, line, sum(price * (1 - rebate)), avg(price), avg(score), max(sold), count(*) FROM all_sales
WHERE sold > DATE '2020-03-01' GROUP BY channel, line ORDER BY 1, 2;
SELECT id, sum(price) AS total FROM all_sales GROUP BY id ORDER BY total DESC, id LIMIT 10;
SELECT note, count(*) AS n FROM all_sales WHERE note NOT LIKE '%AB%the%' GROUP BY note ORDER BY n DESC, note LIMIT 10;
SELECT year(sold), upper(substr(note, 6, 1)), count(DISTINCT item), sum(if(channel = 'web', price, 0)) FROM all_sales
GROUP BY year(sold), upper(substr(note, 6, 1));
SELECT word, count(*) AS n FROM all_sales LATERAL VIEW explode(split(note, ' ')) t AS word GROUP BY word ORDER BY n DESC LIMIT 10;
SELECT * FROM all_sales ORDER BY price DESC, id LIMIT 10;
SELECT b.channel, count(*), min(a.note) FROM all_sales a JOIN sales_paged b ON a.item = b.id AND b.line = 1 GROUP BY b.channel;
