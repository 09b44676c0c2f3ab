// A program grows from rules, in which a space separates tokens and:
//
//   @       is a name that is new to this use of the rule
//   `...`   writes nothing, and makes what it holds a place that later code in scope may use
//   $V      is one of those places, which are all ints     $K  a digit     $F  a function
//   $P      an expression with no effects                  $E  one that may have some
//   $C      a condition          $S  a statement           $L  a loop's    $D  a declaration
//   $B      a block's contents   $R  a function's
//
// Nothing is undefined: effects meet only at operators that put them in order, what is stored is
// first made small, loops' counters are not places, and every call uses up fuel.
#include "language/generator.h"

#include <algorithm>
#include <random>
#include <string_view>
#include <vector>

namespace glassbox::test {
namespace {

using Rules = std::vector<std::string_view>;

// The first rule of each list is the one that ends the growth.
const Rules pureExpressions{
    "$V",
    "$V",
    "$K",
    "( $P + $P )",
    "( $P - $P % 10 * $K )",
    "( $P / ( $P % 5 + 6 ) )",
    "( ( $P & 7 ) << 2 ^ $P )",
    "( - $P )",
    "( $P < $P ? $P : $P )",
    "larger < int > ( $P , $P )",
    "int ( $P * 0.5 )",
    "( Pair { $P , $K } + Pair { $K , $P } ) . second",
};

const Rules expressions{
    "$P",
    "$P",
    "( $V ++ )",
    "( -- $V )",
    "( $V = $E % 1000 )",
    "( $V += $E % 10 )",
    "( $E + $K )",
    "int ( $C )",
    "( $C ? $E : $E )",
    "( $E , $E )",
    "$F ( $E % 1000 , total )",
    "$F ( $P % 1000 , $V )",
    "Noisy ( $E % 1000 ) . get ( )",
};

const Rules conditions{
    "$V % 2",   "$P < $P",  "$P != $P", "$E > $K", "$E % 3 == 0",
    "$C && $C", "$C || $C", "! ( $C )", "! $E",
};

const Rules declarations{
    "int @ = $E % 1000 ; `@`",
    "int @ ( $K ) , @b { @ + 1 } ; `@` `@b`",
    "static int @ = $E % 1000 ; `@`",
    "int & @ = $V ; `@`",
    "int * @ = & $V ; `( * @ )`",
    "int @ [ 3 ] = { $E % 1000 , $E % 1000 } ; `@ [ unsigned ( $P ) % 3 ]`",
    "int @ [ 2 ] [ 2 ] = { } ; `@ [ $P & 1 ] [ $P & 1 ]`",
    "Pair @ = { $P % 1000 , $K } , @b = @ ; `@ . first` `( & @b ) -> second`",
    "Noisy @ { $E % 1000 } ; `@ . n`",
    "Loud @ ; Noisy @b = @ ; cout << static_cast < Noisy & > ( @ ) . get ( ) ; `@b . n`",
    "vector < int > @ ( 2 , $K ) ; @ . push_back ( $E % 1000 ) ; `@ [ 2 ]` `@ . at ( $P & 1 )`",
    "Box < int > @ { $K } ; `@ . open ( )`",
};

const Rules statements{
    "cout << $E << ',' ;",
    "cout << $E << ';' << $E << endl ;",
    "$E ;",
    "$V = $E % 1000 ;",
    "$V -= $E % 10 ;",
    "++ $V ;",
    "swap ( $V , $V ) ;",
    "{ $B }",
    "{ $B }",
    "if ( $C ) $S",
    "if ( $C ) $S else $S",
    "if ( int @ = $E % 3 ) `@` $S else { $B }",
    "for ( int @ = 0 ; @ < 3 ; $V += @ ++ ) $L",
    "for ( int @ : { $K , $K } ) `@` $L",
    "for ( auto & @ : table ) `@` $L",
    "{ int @ = 3 ; while ( @ -- && ( $C ) ) $L }",
    "{ int @ = 0 ; do $L while ( ++ @ < 2 ) ; }",
    "switch ( $E % 3 ) { case 0 : $S case 1 : { $B } break ; default : $S break ; case -1 : ; }",
    "if ( $E % 4 == 1 ) return $E % 1000 ;",
    "try { $B if ( $C ) throw $P % 1000 ; $S } catch ( int @ ) { `@` $B }",
    "{ if ( $C ) goto @ ; $S @ : $S }",
    "{ auto @ = [ & ] ( int @b ) -> int { `@b` $R } ; cout << @ ( $K ) << @ ( $K ) ; }",
    "cout << [ & ] ( auto @ ) { `@` return $V += @ % 10 ; } ( $K ) ;",
};

const Rules jumps{"if ( $C ) break ;", "if ( $C ) continue ;"};

/// Each defines the function `@`.
const Rules definitions{
    "int @ ( int a , int & b ) { `a` `b` $R }",
    "template < class T > T @ ( T a , T & b ) { `a` `b` $R }",
    "struct @Class { int m = $K ; int operator ( ) ( int a , int & b ) { `a` `b` `m` $R } } @ ;",
    ("struct @Class { int m ; @Class ( int a ) : m ( a ) { } int run ( int & ) ; } ; "
     "int @Class :: run ( int & b ) { `b` `this -> m` $R } "
     "int @ ( int a , int & b ) { return @Class ( a ) . run ( b ) ; }"),
    "auto @ = [ ] ( int a , int & b ) -> int { `a` `b` $R } ;",
};

constexpr std::string_view opening = R"(#include <iostream>
#include <vector>
using namespace std;
int fuel, total = 1, table[2] = {4, 7};
struct Pair { int first, second; };
Pair operator+(Pair a, const Pair& b) { return {a.first + b.first, a.second + b.second}; }
template <class T> T larger(T a, T b) { if (a < b) return b; return a; }
template <class T> struct Box { T inside; T& open() { return inside; } };
struct Noisy {
    int n;
    explicit Noisy(int n) : n(n) { cout << '(' << n; }
    Noisy(const Noisy& other) : n(other.n + 1) { cout << '='; }
    virtual ~Noisy() { cout << n << ')'; }
    virtual int get() const { return n; }
};
struct Loud : Noisy { Loud() : Noisy(5) {} int get() const override { return -n; } };
int add(int a, int& b) { return b = (a + b) % 1000; }
)";

class Generator {
public:
    explicit Generator(unsigned seed) : random_(seed) {}

    std::string program() {
        std::string calls;
        for (int i = 0; i < 3; ++i) {
            const std::string name = newName();
            const std::size_t outside = places_.size();
            write(pick(definitions), name, 4);
            places_.resize(outside);
            functions_.push_back(name);
            calls += "fuel = 20 ; cout << " + name + " ( $K , total ) << endl ; ";
        }
        write("int main ( ) { for ( int i = 0 ; i < 2 ; i ++ ) { " + calls +
                  "} cout << table [ 0 ] << table [ 1 ] ; return total & 63 ; }",
              "", 0);
        return std::string(opening) + text_ + "\n";
    }

private:
    /// The standard's distributions differ between libraries.
    bool oneIn(unsigned n) { return random_() % n == 0; }
    template <class T>
    T pick(const std::vector<T>& choices) {
        return choices[random_() % choices.size()];
    }
    std::string newName() { return "n" + std::to_string(++names_); }

    void write(std::string_view rule, const std::string& name, int depth) {
        std::string text;
        for (const char letter : rule) {
            text += letter == '@' ? name : std::string(1, letter);
        }
        for (std::size_t at = 0; at < text.size();) {
            const bool isPlace = text[at] == '`';
            const std::size_t end =
                isPlace ? text.find('`', at + 1) + 1 : std::min(text.find(' ', at), text.size());
            if (isPlace) {
                places_.push_back(text.substr(at + 1, end - at - 2));
            } else if (text[at] == '$') {
                grow(text[at + 1], depth);
            } else {
                writeToken(text.substr(at, end - at));
            }
            at = end + 1;
        }
    }

    void writeOneOf(const Rules& rules, int depth) {
        const std::string_view rule = depth > 0 ? pick(rules) : rules.front();
        write(rule, newName(), depth - 1);
    }

    void grow(char symbol, int depth) {
        const std::size_t outside = places_.size();
        const bool wasInLoop = inLoop_;
        switch (symbol) {
        case 'K': return writeToken(std::to_string(random_() % 10));
        case 'F': return writeToken(pick(functions_));
        case 'V': return write(depth < -3 ? "total" : recentPlace(), "", depth - 1);
        case 'P': return writeOneOf(pureExpressions, std::min(depth, 2));
        case 'E': return writeOneOf(expressions, std::min(depth, 3));
        case 'C': return writeOneOf(conditions, std::min(depth, 3));
        case 'D': return writeOneOf(declarations, depth);
        case 'S': writeOneOf(inLoop_ && oneIn(4) ? jumps : statements, depth); break;
        case 'B': write(oneIn(2) ? "$D $S $S" : "$S $D $S", "", depth); break;
        case 'L':
            inLoop_ = true;
            write(oneIn(2) ? "$S" : "{ $B }", "", depth);
            break;
        default:
            inLoop_ = false;
            write("if ( fuel -- < 0 ) return 0 ; $D $B return $E % 1000 ;", "", depth);
        }
        inLoop_ = wasInLoop;
        places_.resize(outside);
    }

    std::string recentPlace() { return oneIn(3) ? places_.back() : pick(places_); }

    /// Mostly as a tidy person would, and now and then not.
    void writeToken(const std::string& token) {
        static const Rules oddGaps{"\n", "\t", "  ", "\r\n", " /* ; } */ ", " // {\n", "\n\n"};
        const std::string_view marks = "(){}[];,";
        const char last = text_.back();
        const bool mayTouch = marks.find(last) != std::string_view::npos ||
                              marks.find(token.front()) != std::string_view::npos;
        if (oneIn(25)) {
            text_ += pick(oddGaps);
        } else if ((last == ';' || last == '{' || last == '}') && !oneIn(4)) {
            text_ += '\n';
        } else if (!mayTouch || oneIn(8)) {
            text_ += ' ';
        }
        text_ += token;
    }

    std::mt19937 random_;
    std::string text_ = "\n";
    std::vector<std::string> places_{"total", "table [ $P & 1 ]"};
    std::vector<std::string> functions_{"add"};
    int names_ = 0;
    bool inLoop_ = false;
};

} // namespace

std::string generatedProgram(unsigned seed) {
    return Generator(seed).program();
}

} // namespace glassbox::test
