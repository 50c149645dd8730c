// HiveQL's statements and keywords. The session reads SET and RESET, and ResourceCommands reads ADD FILE, as they
// are not SQL.
parser grammar HiveQlParser;

options { tokenVocab = HiveQlLexer; }

import DefinitionClauses, Queries, Expressions;

// The keywords, each spelled as its name. RESERVED stays last: it stands for the words that Hive reserves and no rule
// uses. A keyword that Hive does not reserve is listed under identifier too.
tokens {
    ADD, AFTER, ALL, ALTER, ANALYZE, AND, ANTI, ANY, ARRAY, AS, ASC, AST, AUTHORIZATION, BETWEEN, BIGINT, BINARY,
    BOOLEAN, BOTH, BUCKET, BUCKETS, BY, CASCADE, CASE, CAST, CBO, CHANGE, CHAR, CHECK, CLUSTER, CLUSTERED,
    COLLECTION, COLUMN, COLUMNS, COMMENT, COMPACT, COMPACTIONS, COMPUTE, CONCATENATE, CONF, CONSTRAINT, CREATE, CROSS, CUBE,
    CURRENT, CURRENT_DATE, CURRENT_TIMESTAMP, DATA, DATABASE, DATABASES, DATE, DAY, DBPROPERTIES, DDL, DEBUG,
    DECIMAL, DEFAULT, DEFINED, DELETE, DELIMITED, DEPENDENCY, DESC, DESCRIBE, DIRECTORIES, DIRECTORY, DISABLE,
    DISTINCT, DISTRIBUTE, DISTRIBUTED, DIV, DOUBLE, DROP, ELSE, ENABLE, END, ENFORCED, ESCAPED, EXCEPT, EXCHANGE,
    EXECUTE, EXISTS, EXPLAIN, EXTENDED, EXTERNAL, EXTRACT, FALSE, FIELDS, FILE, FILEFORMAT, FIRST, FLOAT, FLOOR, FOLLOWING,
    FOR, FORCE, FOREIGN, FORMAT, FORMATTED, FROM, FULL, FUNCTION, FUNCTIONS, GROUP, GROUPING, HAVING, HOUR, IF,
    IGNORE, IN, INNER, INPATH, INPUTFORMAT, INSERT, INT, INTERSECT, INTERVAL, INTO, IS, ITEMS, JOIN, KEY, KEYS,
    LAST, LATERAL, LEADING, LEFT, LIKE, LIMIT, LINES, LOAD, LOCAL, LOCATION, LOCKS, LOGICAL, MACRO, MANAGED,
    MANAGEDLOCATION, MAP, MATCHED, MATERIALIZED, MERGE, MINUTE, MONTH, MSCK, NAME, NORELY, NOSCAN, NOT, NOVALIDATE,
    NULL, NULLS, OF, OFFSET, ON, ONLY, OR, ORDER, OUT, OUTER, OUTPUTFORMAT, OVER, OVERWRITE, OWNER, PARTITION,
    PARTITIONED, PARTITIONS, PERCENT, PRECEDING, PRECISION, PREPARE, PRESERVE, PRIMARY, PURGE, QUALIFY, RANGE, REBUILD,
    RECORDREADER, RECORDWRITER, REDUCE, REFERENCES, RELOAD, RELY, RENAME, REOPTIMIZATION, REPAIR, REPLACE, RESPECT,
    RESTRICT, REWRITE, RIGHT, RLIKE, ROLE, ROLLUP, ROW, ROWS, SCHEMA, SCHEMAS, SECOND, SELECT, SEMI, SERDE,
    SERDEPROPERTIES, SET, SETS, SHOW, SKEWED, SMALLINT, SORT, SORTED, STATISTICS, STORED, STRUCT, SYNC, TABLE,
    TABLES, TABLESAMPLE, TBLPROPERTIES, TEMPORARY, TERMINATED, THEN, TIME, TIMESTAMP, TIMESTAMPLOCALTZ, TO, TOUCH,
    TRAILING, TRANSACTIONAL, TRANSFORM, TRIM, TRUE, TRUNCATE, UNBOUNDED, UNDO, UNION, UNIONTYPE, UNIQUE, UNIQUEJOIN,
    UNKNOWN, UNSET, UPDATE, USE, USER, USING, VALIDATE, VALUES, VARCHAR, VECTORIZATION, VIEW, VIEWS, WHEN, WHERE,
    WINDOW, WITH, WITHIN, YEAR, ZONE, RESERVED
}

// Shadows the Parser of this package.
@header { import org.antlr.v4.runtime.Parser; }

wholeStatement : (EXPLAIN explainOption*)? statement SEMICOLON? EOF ;

wholeQuery : query SEMICOLON? EOF ;

wholeExpression : expression EOF ;

wholeType : type EOF ;

explainOption
    : kind=(EXTENDED | FORMATTED | DEPENDENCY | LOGICAL | AUTHORIZATION | ANALYZE | REOPTIMIZATION | LOCKS | AST
      | DEBUG | DDL | REWRITE)
    | kind=CBO WORD?
    | kind=VECTORIZATION ONLY? WORD?
    ;

statement
    : with? destination? compound                                                   # queryOrInsert
    | LOAD DATA LOCAL? INPATH path=STRING OVERWRITE? INTO TABLE tableName partitionSpec?
      (INPUTFORMAT inputFormat=STRING SERDE serde=STRING)?                          # load
    | UPDATE tableName assignments (WHERE expression)?                              # update
    | DELETE FROM tableName (WHERE expression)?                                     # delete
    | MERGE INTO tableName (AS? identifier)? USING source ON expression mergeClause+ # merge
    | ANALYZE TABLE tableName partitionSpec? COMPUTE STATISTICS (NOSCAN | FOR COLUMNS identifiers?)? # analyze
    | PREPARE identifier FROM body+=~SEMICOLON+                                     # prepare
    | EXECUTE identifier (USING signedConstant (COMMA signedConstant)*)?            # execute
    | utility                                                                       # utilityStatement
    ;

assignments : SET assignment (COMMA assignment)* ;

assignment : identifier EQ expression ;

mergeClause
    : WHEN MATCHED (AND expression)? THEN (UPDATE assignments | DELETE)
    | WHEN NOT MATCHED (AND expression)? THEN INSERT nameList? VALUES row
    ;

// Each of these rules is read by the class of its name in package command, as tableCommand is by TableCommands.
utility
    : databaseCommand | viewCommand | tableCommand | functionCommand | macroCommand
    | databaseReport | builtInReport | tableReport
    ;

databaseCommand
    : CREATE database ifNotExists? identifier comment? location? (MANAGEDLOCATION managed=STRING)?
      (WITH DBPROPERTIES properties)?                                               # createDatabase
    | ALTER database identifier alteration                                          # alterDatabase
    | DROP database ifExists? identifier (RESTRICT | CASCADE)?                      # dropDatabase
    | USE identifier                                                                # use
    ;

viewCommand
    : CREATE (OR REPLACE)? VIEW ifNotExists? tableName (LPAREN viewColumn (COMMA viewColumn)* RPAREN)? comment?
      (PARTITIONED ON nameList)? (TBLPROPERTIES properties)? AS query               # createView
    | ALTER VIEW tableName AS? query                                                # redefineView
    | DROP MATERIALIZED? VIEW ifExists? tableName                                   # dropView
    | CREATE MATERIALIZED VIEW ifNotExists? tableName (DISABLE REWRITE)? comment? (PARTITIONED ON partitioned=nameList)?
      (CLUSTERED ON clustered=nameList | DISTRIBUTED ON distributed=nameList SORTED ON sorted=nameList)?
      storage AS query                                                              # createMaterializedView
    | ALTER MATERIALIZED VIEW tableName (REBUILD | (ENABLE | DISABLE) REWRITE)      # alterMaterializedView
    ;

tableCommand
    : CREATE TEMPORARY? TRANSACTIONAL? (EXTERNAL | MANAGED)? TABLE ifNotExists? name=tableName
      (LIKE (FILE format=identifier path=STRING | like=tableName) | LPAREN tableElement (COMMA tableElement)* RPAREN)?
      comment? partitionedBy? buckets? skew? storage (AS query)?                    # createTable
    | ALTER (TABLE | VIEW) tableName partitionSpec? alteration                      # alterTable
    | DROP TABLE ifExists? tableName PURGE?                                         # dropTable
    | TRUNCATE TABLE? tableName partitionSpec? (COLUMNS nameList)? FORCE?           # truncate
    | MSCK REPAIR? TABLE tableName ((ADD | DROP | SYNC) PARTITIONS
      (LPAREN partitionEntry (COMMA partitionEntry)* RPAREN)? | partitionSpec)?     # msck
    | UNDO TABLE tableName                                                          # undoTable
    ;

functionCommand
    : CREATE TEMPORARY? FUNCTION tableName AS className=STRING
      (USING functionResource (COMMA functionResource)*)?                           # createFunction
    | DROP TEMPORARY? FUNCTION ifExists? tableName                                  # dropFunction
    | RELOAD (FUNCTION | FUNCTIONS)?                                                # reloadFunctions
    ;

macroCommand
    : CREATE TEMPORARY MACRO identifier LPAREN columns? RPAREN expression           # createMacro
    | DROP TEMPORARY MACRO ifExists? identifier                                     # dropMacro
    ;

databaseReport
    : SHOW (DATABASES | SCHEMAS) (LIKE pattern)?                                    # showDatabases
    | SHOW CREATE database identifier                                               # showCreateDatabase
    | (DESCRIBE | DESC) database EXTENDED? identifier                               # describeDatabase
    ;

builtInReport
    : SHOW FUNCTIONS (LIKE? pattern)?                                               # showFunctions
    | (DESCRIBE | DESC) FUNCTION EXTENDED? (qualifier=identifier DOT)? function=~SEMICOLON # describeFunction
    | SHOW CONF STRING                                                              # showConf
    ;

tableReport
    : SHOW EXTENDED? TABLES inDatabase? (WHERE identifier EQ STRING | LIKE? pattern)? # showTables
    | SHOW MATERIALIZED? VIEWS inDatabase? (LIKE? pattern)?                         # showViews
    | SHOW SORTED? COLUMNS (FROM | IN) tableName inDatabase? (LIKE? pattern)?       # showColumns
    | SHOW PARTITIONS tableName partitionSpec? (WHERE expression)? (ORDER BY sortItems)? (LIMIT NUMBER)? # showPartitions
    | SHOW CREATE TABLE tableName                                                   # showCreateTable
    | SHOW TABLE EXTENDED inDatabase? LIKE pattern partitionSpec?                   # showTableStatus
    | SHOW TBLPROPERTIES tableName (LPAREN STRING RPAREN)?                          # showTableProperties
    | SHOW COMPACTIONS (~SEMICOLON)*                                                # showCompactions
    | (DESCRIBE | DESC) (FORMATTED | EXTENDED)? tableName partitionSpec? columnPath? # describeTable
    | (DESCRIBE | DESC) path=STRING                                                 # describeFiles
    ;

inDatabase : (FROM | IN) identifier ;

pattern : STRING | identifier ;

columnPath : identifier (DOT (identifier | PATH_STEP))* ;

// A name, or any of the keywords that Hive does not reserve.
identifier
    : WORD | QUOTED_WORD
    | ADD | AFTER | ANALYZE | ANTI | ASC | AST | BUCKET | BUCKETS | CASCADE | CBO | CHANGE | CHECK | CLUSTER
    | CLUSTERED | COLLECTION | COLUMNS | COMMENT | COMPACT | COMPACTIONS | COMPUTE | CONCATENATE | DATA | DATABASES | DAY
    | DBPROPERTIES | DDL | DEBUG | DEFAULT | DEFINED | DELIMITED | DEPENDENCY | DESC | DIRECTORIES | DIRECTORY
    | DISABLE | DISTRIBUTE | DISTRIBUTED | ENABLE | ENFORCED | ESCAPED | EXECUTE | EXPLAIN | FIELDS | FILE | FILEFORMAT
    | FIRST | FORCE | FORMAT | FORMATTED | FUNCTIONS | HOUR | IGNORE | INPATH | INPUTFORMAT | ITEMS | KEY | KEYS
    | LAST | LIMIT | LINES | LOAD | LOCATION | LOCKS | LOGICAL | MANAGED | MANAGEDLOCATION | MATCHED | MATERIALIZED
    | MINUTE | MONTH | MSCK | NAME | NORELY | NOSCAN | NOVALIDATE | NULLS | OFFSET | OUTPUTFORMAT | OVERWRITE
    | OWNER | PARTITIONED | PARTITIONS | PURGE | REBUILD | RECORDREADER | RECORDWRITER | RELOAD | RELY | RENAME
    | REOPTIMIZATION | REPAIR | REPLACE | RESPECT | RESTRICT | REWRITE | ROLE | SCHEMA | SCHEMAS | SECOND | SEMI
    | SERDE | SERDEPROPERTIES | SETS | SHOW | SKEWED | SORT | SORTED | STATISTICS | STORED | STRUCT | TABLES
    | TBLPROPERTIES | TEMPORARY | TERMINATED | TIMESTAMPLOCALTZ | TOUCH | TRANSACTIONAL | TRIM | UNDO | UNIONTYPE
    | UNKNOWN | UNSET | USE | VALIDATE | VECTORIZATION | VIEW | VIEWS | WITHIN | YEAR | ZONE
    ;
