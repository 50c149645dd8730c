// The clauses of CREATE and ALTER.
parser grammar DefinitionClauses;

database : DATABASE | SCHEMA ;

comment : COMMENT STRING ;

location : LOCATION STRING ;

storage : rowFormat? storedAs? location? (TBLPROPERTIES properties)? ;

viewColumn : identifier comment? ;

columns : column (COMMA column)* ;

column : identifier type columnConstraint? comment? ;

tableElement : tableConstraint | column ;

partitionedBy : PARTITIONED BY LPAREN (identifiers | columns) RPAREN ;

buckets : CLUSTERED BY nameList (SORTED BY LPAREN sortColumn (COMMA sortColumn)* RPAREN)? INTO NUMBER BUCKETS ;

sortColumn : identifier (ASC | DESC)? (NULLS (FIRST | LAST))? ;

skew : SKEWED BY nameList ON LPAREN skewedValue (COMMA skewedValue)* RPAREN (STORED AS DIRECTORIES)? ;

skewedValue : signedConstant | LPAREN signedConstant (COMMA signedConstant)* RPAREN ;

columnConstraint
    : (CONSTRAINT identifier)?
      (NOT NULL | PRIMARY KEY | UNIQUE | DEFAULT operand | CHECK expression | references) constraintState
    ;

tableConstraint
    : (CONSTRAINT identifier)?
      ((PRIMARY KEY | UNIQUE) nameList | FOREIGN KEY nameList references | CHECK LPAREN expression RPAREN)
      constraintState
    ;

references : REFERENCES tableName nameList ;

constraintState : ((ENABLE | DISABLE) (VALIDATE | NOVALIDATE)? | NOT? ENFORCED)? (RELY | NORELY)? ;

alteration
    : RENAME TO (tableName | partitionSpec)                                         # rename
    | SET (TBLPROPERTIES | DBPROPERTIES | SERDEPROPERTIES) properties               # setProperties
    | UNSET (TBLPROPERTIES | SERDEPROPERTIES) ifExists? properties                  # unsetProperties
    | SET OWNER kind=(USER | ROLE | GROUP) identifier                               # setOwner
    | SET (LOCATION | MANAGEDLOCATION) STRING                                       # setLocation
    | SET FILEFORMAT fileFormat                                                     # setFileFormat
    | SET SERDE STRING (WITH SERDEPROPERTIES properties)?                           # setSerde
    | (ADD | REPLACE) COLUMNS LPAREN columns RPAREN cascade?                        # addColumns
    | DROP COLUMN ifExists? identifier cascade?                                     # dropColumn
    | CHANGE COLUMN? oldName=identifier column (FIRST | AFTER after=identifier)? cascade? # changeColumn
    | UPDATE COLUMNS cascade?                                                       # updateColumns
    | PARTITION COLUMN LPAREN column RPAREN                                         # changePartitionColumn
    | ADD tableConstraint                                                           # addConstraint
    | DROP CONSTRAINT identifier                                                    # dropConstraint
    | ADD ifNotExists? newPartition+                                                # addPartitions
    | DROP ifExists? partitionSpec (COMMA partitionSpec)* PURGE?                    # dropPartitions
    | EXCHANGE partitionSpec WITH TABLE tableName                                   # exchangePartition
    | TOUCH partitionSpec*                                                          # touch
    | buckets                                                                       # clusterBy
    | INTO NUMBER BUCKETS                                                           # setBucketCount
    | skew                                                                          # skewBy
    | NOT (CLUSTERED | SORTED | SKEWED | STORED AS DIRECTORIES)                     # removeLayout
    | UPDATE STATISTICS (FOR COLUMN identifier)? SET properties comment?            # updateStatistics
    | CONCATENATE                                                                   # concatenate
    | COMPACT kind=STRING (~SEMICOLON)*                                             # compact
    ;

cascade : CASCADE | RESTRICT ;

newPartition : partitionSpec location? ;

functionResource : identifier STRING ;
