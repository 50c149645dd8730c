// HiveQL's tokens. A keyword is matched as WORD, and Tokenizer looks it up among the parser's, which keeps the
// automaton small.
lexer grammar HiveQlLexer;

STRING
    : '\'' (~['\\] | '\\' .)* '\''
    | '"' (~["\\] | '\\' .)* '"'
    // Web pages and word processors curl quotes, and not always in the right direction.
    | [\u2018\u2019] (~[\u2018\u2019\\] | '\\' .)* [\u2018\u2019]
    | [\u201C\u201D] (~[\u201C\u201D\\] | '\\' .)* [\u201C\u201D]
    ;

NUMBER : DIGITS [lLsSyY] | DIGITS ('.' [0-9]*)? ([eE] [+-]? DIGITS)? ([bB]? [dD])? ;
HEX : '0' [xX] [0-9a-fA-F]+ ;
WORD : [a-zA-Z0-9] [a-zA-Z0-9_]* ;
QUOTED_WORD : '`' (~'`' | '``')* '`' ;
CHARSET : '_' [a-zA-Z0-9_.:-]+ ;
PATH_STEP : '$' [a-zA-Z]+ '$' ;

EQ : '=' | '==' ;
NE : '<>' | '!=' ;
NULL_SAFE_EQ : '<=>' ;
LT : '<' ;
LE : '<=' ;
GT : '>' ;
GE : '>=' ;
BANG : '!' ;
PLUS : '+' ;
DASH : '-' ;
STAR : '*' ;
SLASH : '/' ;
MODULO : '%' ;
CONCAT : '||' ;
PIPE : '|' ;
AMPERSAND : '&' ;
CARET : '^' ;
TILDE : '~' ;
LPAREN : '(' ;
RPAREN : ')' ;
LBRACKET : '[' ;
RBRACKET : ']' ;
COMMA : ',' ;
DOT : '.' ;
COLON : ':' ;
QUESTION : '?' ;
SEMICOLON : ';' ;

HINT : '/*+' .*? '*/' -> channel(HIDDEN) ;
BLOCK_COMMENT : '/*' .*? '*/' -> skip ;
LINE_COMMENT : '--' ~[\r\n]* -> skip ;
SPACE : [ \t\r\n\f\u00A0\u2007\u202F\uFEFF]+ -> skip ;

// Left for the parser to refuse, so that there is one kind of error. It stays last: the keywords are numbered after it.
STRAY : . ;

fragment DIGITS : [0-9]+ ;
