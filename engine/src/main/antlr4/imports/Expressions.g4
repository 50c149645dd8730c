// Expressions, types and names. Each level of precedence is a flat list, so that a long chain of operators is neither
// a deep tree nor a deep stack. The arithmetic operators share one level, which ExpressionBuilder takes apart.
parser grammar Expressions;

expression : conjunction (OR conjunction)* ;

expressions : expression (COMMA expression)* ;

conjunction : negation (AND negation)* ;

negation : nots+=NOT* equality (IS negated=NOT? test=(NULL | TRUE | FALSE | UNKNOWN))? ;

equality : predicate (equalityOperator predicate)* ;

equalityOperator : EQ | NE | NULL_SAFE_EQ | IS NOT? DISTINCT FROM ;

predicate
    : arithmetic predicateTail?
    | EXISTS LPAREN query RPAREN
    ;

predicateTail
    : operator=(LT | LE | GT | GE) arithmetic                                       # comparison
    | operator=(EQ | NE | LT | LE | GT | GE) quantifier=(ALL | ANY) LPAREN query RPAREN # quantified
    | NOT? operator=(LIKE | RLIKE) arithmetic                                       # like
    | NOT? LIKE quantifier=(ALL | ANY) LPAREN expressions RPAREN                    # likeList
    | NOT? IN LPAREN (query | expressions) RPAREN                                   # in
    | NOT? BETWEEN low=arithmetic AND high=arithmetic                               # between
    ;

arithmetic
    : operand (operators+=(CARET | STAR | SLASH | MODULO | DIV | PLUS | DASH | CONCAT | AMPERSAND | PIPE) operand)*
    ;

operand : signs+=(PLUS | DASH | TILDE)* primary selector* ;

selector : LBRACKET expression RBRACKET | DOT (identifier | STAR) ;

primary
    : (INTERVAL? value=(NUMBER | STRING) | LPAREN value=(NUMBER | STRING) RPAREN | INTERVAL LPAREN expression RPAREN)
      intervalUnit                                                                  # interval
    | constant                                                                      # literal
    | STAR                                                                          # star
    | CAST LPAREN expression AS type (FORMAT STRING)? RPAREN                        # cast
    | CASE subject=expression? (WHEN conditions+=expression THEN results+=expression)+
      (ELSE otherwise=expression)? END                                              # case
    | EXTRACT LPAREN identifier FROM expression RPAREN                              # extract
    | FLOOR LPAREN expression (TO identifier)? RPAREN                               # floor
    | TRIM LPAREN side=(LEADING | TRAILING | BOTH)? characters=expression? FROM subject=expression RPAREN # trim
    | call                                                                          # functionCall
    | (CURRENT_DATE | CURRENT_TIMESTAMP)                                            # currentTime
    | identifier                                                                    # name
    | LPAREN query RPAREN                                                           # scalarSubquery
    | LPAREN expressions RPAREN                                                     # parenthesized
    ;

constant
    : NUMBER
    | STRING+
    | CHARSET (HEX | STRING)
    | typeName=(DATE | TIMESTAMP | TIMESTAMPLOCALTZ) STRING
    | NULL
    | TRUE
    | FALSE
    ;

intervalUnit : YEAR TO MONTH | DAY TO SECOND | YEAR | MONTH | DAY | HOUR | MINUTE | SECOND ;

call
    : (qualifier=identifier DOT)? functionName LPAREN ((DISTINCT | ALL)? expressions)? nullTreatment? RPAREN nullTreatment?
      (WITHIN GROUP LPAREN ORDER BY sortItems RPAREN)? (OVER window)?
    ;

nullTreatment : (IGNORE | RESPECT) NULLS ;

functionName
    : identifier
    | IF | ARRAY | MAP | GROUPING | CURRENT_DATE | CURRENT_TIMESTAMP
    | BIGINT | BINARY | BOOLEAN | DATE | DOUBLE | FLOAT | INT | SMALLINT | TIMESTAMP
    ;

window : identifier | LPAREN identifier? partitioning? frame? RPAREN ;

partitioning
    : (PARTITION | DISTRIBUTE) BY expressions ((ORDER | SORT) BY sortItems)?
    | (ORDER | SORT) BY sortItems
    | CLUSTER BY expressions
    ;

frame : (ROWS | RANGE) (frameBound | BETWEEN frameBound AND frameBound) ;

frameBound : (UNBOUNDED | NUMBER) (PRECEDING | FOLLOWING) | CURRENT ROW ;

sortItems : sortItem (COMMA sortItem)* | LPAREN sortItem (COMMA sortItem)* RPAREN ;

sortItem : expression (ASC | DESC)? (NULLS (FIRST | LAST))? ;

type
    : (BIGINT | BINARY | BOOLEAN | DATE | FLOAT | INT | SMALLINT | TIMESTAMPLOCALTZ | WORD) # simpleType
    | DOUBLE PRECISION?                                                             # doubleType
    | TIMESTAMP (WITH LOCAL TIME ZONE)?                                             # timestampType
    | DECIMAL (LPAREN NUMBER (COMMA NUMBER)? RPAREN)?                               # decimalType
    | (CHAR | VARCHAR) LPAREN NUMBER RPAREN                                         # characterType
    | ARRAY LT type GT                                                              # arrayType
    | MAP LT type COMMA type GT                                                     # mapType
    | STRUCT LT structField (COMMA structField)* GT                                 # structType
    | UNIONTYPE LT type (COMMA type)* GT                                            # unionType
    ;

structField : identifier COLON type (COMMENT STRING)? ;

identifiers : identifier (COMMA identifier)* ;

nameList : LPAREN identifiers RPAREN ;
