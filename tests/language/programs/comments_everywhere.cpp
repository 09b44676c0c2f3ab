#include <iostream> // for cout
/* #include <nothing> */
# include<string>
using namespace std ;

int /* result */ twice ( int /* the number */ n , int /* unused */ ) // {
{ // }
    return /* ; */ n
        *
        2 /* ) */ ;
}

int
main
( )
{
    int a = 1 , /* b = 2 , */ c = 3 ; // int d;
    if /* why */ ( a /* && c */ ) // then
        a ++ /* once */ ;
    /* otherwise */ else // never
        a -- ;
    for ( /* nothing */ ; a < 5 /* ; */ ; /* nothing */ ) a += twice ( a , 0 ) ;
    // a backslash joins the next line to this comment \
    a = 1000;
    do /* { */ c -- ; /* } */ while ( c ) /* ; */ ;
    string semi = ";" , brace = "}" ;
    cout << a

         << semi // first
         << brace << c << endl
    ;
    return 0 ; } // the end, with no newline after it