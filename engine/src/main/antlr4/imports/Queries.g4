// Queries, and the INSERT clauses that may stand inside one.
parser grammar Queries;

query : with? compound ;

with : WITH cte (COMMA cte)* ;

cte : identifier nameList? AS LPAREN query RPAREN ;

// In Hive all set operators have the same precedence.
compound : term (setOperator term)* ordering ;

setOperator : (UNION | INTERSECT | EXCEPT) (ALL | DISTINCT)? ;

ordering
    : (ORDER BY orderBy=sortItems)? (CLUSTER BY clusterBy=expressions)?
      (DISTRIBUTE BY distributeBy=expressions)? (SORT BY sortBy=sortItems)? limit?
    ;

limit : LIMIT ((offset=NUMBER COMMA)? count=NUMBER | count=NUMBER OFFSET offset=NUMBER) ;

// A multi-table INSERT is a term, so that nothing looks past its whole FROM clause to tell it from a query.
term
    : select from? clauses                                                          # selectFirst
    | from (select lateralView* clauses | insertBranch+)                            # fromFirst
    | values                                                                        # valuesTerm
    | LPAREN query RPAREN                                                           # nestedQuery
    ;

insertBranch : destination select lateralView* clauses ordering ;

clauses
    : (WHERE where=expression)? groupBy? (HAVING having=expression)?
      (WINDOW namedWindow (COMMA namedWindow)*)? (QUALIFY qualify=expression)?
    ;

namedWindow : identifier AS window ;

select
    : SELECT (ALL | DISTINCT)? selectItems
    | SELECT TRANSFORM LPAREN selectItems RPAREN script
    | (MAP | REDUCE) selectItems script
    ;

selectItems : selectItem (COMMA selectItem)* ;

selectItem : expression (AS? identifier | AS nameList)? ;

script
    : inputFormat=rowFormat? (RECORDWRITER writer=STRING)? USING command=STRING
      (AS (LPAREN scriptColumns RPAREN | scriptColumns))? outputFormat=rowFormat? (RECORDREADER reader=STRING)?
    ;

scriptColumns : scriptColumn (COMMA scriptColumn)* ;

scriptColumn : identifier type? ;

values : VALUES row (COMMA row)* ;

row : LPAREN cell (COMMA cell)* RPAREN ;

// The first alternative keeps the parse tree of a long list of rows small.
cell : plain=(NUMBER | STRING | NULL) | expression (AS? identifier)? ;

groupBy
    : GROUP BY
      ( kind=(ROLLUP | CUBE) LPAREN expressions RPAREN
      | LPAREN RPAREN
      | expressions (WITH kind=(ROLLUP | CUBE))? groupingSets?
      )
    ;

groupingSets : GROUPING SETS LPAREN groupingSet (COMMA groupingSet)* RPAREN ;

groupingSet : LPAREN RPAREN | expression ;

from : FROM (joined | UNIQUEJOIN uniqueJoinInput (COMMA uniqueJoinInput)+) ;

uniqueJoinInput : PRESERVE? table LPAREN expressions RPAREN ;

joined : source join* ;

join
    : (COMMA | (INNER | CROSS | (LEFT | RIGHT | FULL) OUTER? | LEFT (SEMI | ANTI))? JOIN) source
      (ON expression | USING nameList)?
    ;

source : relation lateralView* ;

relation
    : table                                                                         # tableRelation
    | STRING (AS? identifier)?                                                      # fileRelation
    | LPAREN query RPAREN AS? identifier                                            # subqueryRelation
    | TABLE LPAREN values RPAREN AS? identifier nameList?                           # valuesRelation
    | LPAREN joined RPAREN                                                          # nestedRelation
    | function=identifier LPAREN ON relation partitioning? functionArgument* RPAREN alias=identifier? # functionRelation
    ;

functionArgument : COMMA? WORD LPAREN expression RPAREN ;

table : tableName properties? sample? (AS? identifier)? ;

tableName : identifier (DOT identifier)? ;

sample
    : TABLESAMPLE LPAREN
      (BUCKET NUMBER OUT OF NUMBER (ON expressions)? | NUMBER (PERCENT | ROWS) | size=WORD) RPAREN
    ;

lateralView
    : LATERAL VIEW OUTER? call identifier (AS identifiers)?
    | COMMA? LATERAL TABLE LPAREN values RPAREN AS? identifier nameList?
    ;

destination
    : INSERT OVERWRITE LOCAL? DIRECTORY STRING rowFormat? storedAs?
    | INSERT (OVERWRITE TABLE | INTO TABLE?) tableName partitionSpec? ifNotExists? nameList? (BY NAME)?
    ;

partitionSpec : PARTITION LPAREN partitionEntry (COMMA partitionEntry)* RPAREN ;

partitionEntry : identifier (operator=(EQ | NE | LT | LE | GT | GE | LIKE) signedConstant)? ;

signedConstant : DASH? constant | CURRENT_DATE | CURRENT_TIMESTAMP ;

rowFormat
    : ROW FORMAT SERDE serde=STRING (WITH SERDEPROPERTIES properties)?
    | ROW FORMAT DELIMITED (FIELDS TERMINATED BY fields=STRING (ESCAPED BY escape=STRING)?)?
      (COLLECTION ITEMS TERMINATED BY items=STRING)? (MAP KEYS TERMINATED BY keys=STRING)?
      (LINES TERMINATED BY lines=STRING)? (NULL DEFINED AS nullText=STRING)?
    ;

storedAs
    : STORED AS fileFormat
    | STORED BY (STRING | identifier) (WITH SERDEPROPERTIES properties)? (STORED AS identifier)?
    ;

// The drivers after the two formats have long had no effect in Hive.
fileFormat : INPUTFORMAT STRING OUTPUTFORMAT STRING (SERDE serde=STRING)? (WORD STRING WORD STRING)? | identifier ;

properties : LPAREN property (COMMA property)* RPAREN ;

property : STRING (EQ STRING)? ;

ifNotExists : IF NOT EXISTS ;

ifExists : IF EXISTS ;
