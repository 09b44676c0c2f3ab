// The editor's text, with no window. In these tests | is the caret and ^ the other end of a
// selection.
#include "support/catch.h"
#include "ui/widgets/editor/edited_text.h"

#include <functional>
#include <random>

namespace glassbox::test {
namespace {

using ui::EditedText;
using ui::Motion;

EditedText textFrom(std::string marked) {
    std::size_t anchor = marked.find('^');
    std::size_t caret = marked.find('|');
    anchor == std::string::npos ? anchor = caret : anchor < caret ? --caret : --anchor;
    std::erase_if(marked, [](char it) { return it == '^' || it == '|'; });
    EditedText text(marked);
    text.select({anchor, caret});
    return text;
}

std::string marksOf(const EditedText& text) {
    const ui::Selection& it = text.selection();
    std::string marked = text.bytes();
    marked.insert(it.to(), it.to() == it.caret ? "|" : "^");
    return it.isEmpty() ? marked : marked.insert(it.from(), it.from() == it.caret ? "|" : "^");
}

/// It also checks that a change can be undone and redone in one step.
std::string afterEdit(const std::string& marked, const std::function<void(EditedText&)>& edit) {
    EditedText text = textFrom(marked);
    edit(text);
    std::string result = marksOf(text);
    if (text.canUndo()) {
        text.undo();
        CHECK(marksOf(text) == marked);
        text.redo();
        CHECK(marksOf(text) == result);
    }
    return result;
}

void typeEach(EditedText& text, std::string_view letters) {
    for (const char letter : letters) {
        text.type({&letter, 1});
    }
}

/// A list of letters, in which a line ending is one letter. It keeps whole copies for undo.
struct NaiveText {
    std::string mark;
    std::vector<std::string> letters;
    std::size_t anchor = 0;
    std::size_t caret = 0;

    std::string upTo(std::size_t end) const {
        std::string bytes = mark;
        for (std::size_t i = 0; i < end; ++i) {
            bytes += letters[i];
        }
        return bytes;
    }
    std::string bytes() const { return upTo(letters.size()); }
    bool endsLine(std::size_t at) const {
        return at == letters.size() || letters[at].back() == '\n';
    }
    bool startsLine(std::size_t at) const { return at == 0 || endsLine(at - 1); }
    char classOf(std::size_t at) const {
        const std::string& it = letters[at];
        return it == " " || it == "\t" ? ' ' : it == ";" || it == "+" ? ';' : 'a';
    }
    std::size_t home(std::size_t at) const { return startsLine(at) ? at : home(at - 1); }
    std::size_t end(std::size_t at) const { return endsLine(at) ? at : end(at + 1); }
    std::size_t right(std::size_t at, char kind) const {
        return !endsLine(at) && classOf(at) == kind ? right(at + 1, kind) : at;
    }
    std::size_t left(std::size_t at, char kind) const {
        return !startsLine(at) && classOf(at - 1) == kind ? left(at - 1, kind) : at;
    }

    std::size_t target(Motion motion) const {
        const std::size_t back = caret - (caret > 0 ? 1 : 0);
        const std::size_t on = std::min(caret + 1, letters.size());
        const std::size_t before = left(caret, ' ');
        const std::size_t after = right(caret, ' ');
        const std::size_t code = right(home(caret), ' ');
        switch (motion) {
        case Motion::Left: return back;
        case Motion::Right: return on;
        case Motion::WordLeft:
            return startsLine(caret)    ? back
                   : startsLine(before) ? before
                                        : left(before, classOf(before - 1));
        case Motion::WordRight:
            return endsLine(caret) ? on : endsLine(after) ? after : right(after, classOf(after));
        case Motion::Home: return caret == code ? home(caret) : code;
        case Motion::End: return end(caret);
        case Motion::Top: return 0;
        default: return letters.size();
        }
    }
    void move(Motion motion, bool selecting) {
        const bool collapses = !selecting && anchor != caret && motion <= Motion::Right;
        caret = !collapses               ? target(motion)
                : motion == Motion::Left ? std::min(anchor, caret)
                                         : std::max(anchor, caret);
        anchor = selecting ? anchor : caret;
    }
    void put(const std::vector<std::string>& added) {
        const std::size_t from = std::min(anchor, caret);
        letters.erase(letters.begin() + from, letters.begin() + std::max(anchor, caret));
        letters.insert(letters.begin() + from, added.begin(), added.end());
        anchor = caret = from + added.size();
    }
    void erase(Motion motion) {
        if (anchor == caret) {
            const std::size_t column = caret - home(caret);
            const bool spaces = column > 0 && upTo(caret).ends_with(std::string(column, ' '));
            anchor = motion == Motion::Left && spaces ? home(caret) + (column - 1) / 4 * 4
                                                      : target(motion);
        }
        put({});
    }
    void breakLine(const std::string& ending) {
        const std::size_t from = std::min(anchor, caret);
        std::vector<std::string> added{ending};
        added.insert(added.end(), letters.begin() + home(from),
                     letters.begin() + std::min(from, right(home(from), ' ')));
        put(added);
    }
};

} // namespace

TEST_CASE("editor text: random edits match a naive editor, and all can be undone") {
    const std::vector<std::string> alphabet{"a", "_", " ", " ", "\t",   ";",
                                            "+", "é", "→", "😀", "\xE9", "\xFF"};
    for (unsigned seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const auto letter = [&] { return alphabet[random() % alphabet.size()]; };
        const std::string ending = seed % 2 == 0 ? "\n" : "\r\n";
        NaiveText naive{seed % 3 == 0 ? "\xEF\xBB\xBF" : "", {"a", "\xE9", ending, ending, "é"}};
        EditedText text(naive.bytes());
        std::vector<std::string> history{text.bytes()};
        for (int step = 0; step < 200; ++step) {
            const auto motion = static_cast<Motion>(random() % 8);
            if (const auto roll = random() % 12; roll < 4) {
                text.move(motion, roll == 0);
                naive.move(motion, roll == 0);
            } else if (roll < 8) {
                const std::string typed = letter();
                text.type(typed);
                naive.put({typed});
            } else if (roll == 8) {
                text.breakLine();
                naive.breakLine(ending);
            } else if (roll == 9) {
                const std::string last = letter();
                text.paste("a\r\n\n;\r" + last);
                naive.put({"a", ending, ending, ";", ending, last});
            } else if (motion <= Motion::WordRight) {
                text.erase(motion);
                naive.erase(motion);
            }
            REQUIRE(text.bytes() == naive.bytes());
            REQUIRE(text.selection().caret == naive.upTo(naive.caret).size());
            REQUIRE(text.selection().anchor == naive.upTo(naive.anchor).size());
            history.push_back(naive.bytes());
        }
        for (auto past = history.rbegin(); text.canUndo();) {
            text.undo();
            past = std::find(past, history.rend(), text.bytes());
            REQUIRE((past != history.rend()));
        }
        CHECK(text.bytes() == history.front());
        while (text.canRedo()) {
            text.redo();
        }
        CHECK(text.bytes() == history.back());
    }
}

TEST_CASE("editor text: any bytes survive any edits and their undoing") {
    const std::string bytes("\r\n\n\t  {}/*\"a\xEF\xBB\xBF\xC3\xA9\xF0\0", 19);
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        const auto noise = [&] {
            std::string text(random() % 30, ' ');
            std::ranges::generate(text, [&] { return bytes[random() % bytes.size()]; });
            return text;
        };
        const std::string original = noise();
        EditedText text(original);
        for (int step = 0; step < 150; ++step) {
            switch (random() % 12) {
            case 0: text.select({random() % 50, random() % 50}); break;
            case 1: text.select(text.wordAt(random() % 50)); break;
            case 2: text.moveDown(static_cast<long>(random() % 5) - 2, step % 2 == 0); break;
            case 3: text.type(step % 2 == 0 ? "}" : "é"); break;
            case 4: text.breakLine(); break;
            case 5: text.paste(noise()); break;
            case 6: step % 2 == 0 ? text.indent() : text.outdent(); break;
            case 7: step % 2 == 0 ? text.undo() : text.redo(); break;
            case 8: {
                const std::string saved = noise();
                text.replaceAll(saved);
                REQUIRE(text.bytes() == saved);
                break;
            }
            default: text.erase(static_cast<Motion>(random() % 4));
            }
            REQUIRE(text.selection().to() <= text.bytes().size());
        }
        while (text.canUndo()) {
            text.undo();
        }
        CHECK(text.bytes() == original);
    }
}

TEST_CASE("editor text: Enter indents as the file does") {
    const auto enter = [](const std::string& marked) {
        return afterEdit(marked, &EditedText::breakLine);
    };
    CHECK(enter("int main() {|") == "int main() {\n    |");
    CHECK(enter("{\r\n\tif (a) { // why|\r\n") == "{\r\n\tif (a) { // why\r\n\t\t|\r\n");
    CHECK(enter("{\n  if (a) {| }") == "{\n  if (a) {\n    |\n  }");
    CHECK(enter("/*\n * a\n */\n{|") == "/*\n * a\n */\n{\n    |");
    CHECK(enter("a; // {|") == "a; // {\n|");
    CHECK(enter("s = \"{|\"") == "s = \"{\n|\"");
    CHECK(enter("{\n    |") == "{\n    \n    |");
    CHECK(enter("  |  a") == "  \n  |  a");
}

TEST_CASE("editor text: a closing brace lines up with its opening one") {
    const auto close = [](const std::string& marked) {
        return afterEdit(marked, [](EditedText& it) { it.type("}"); });
    };
    CHECK(close("{\n\t{\n\t\t'{'; /* { */ {}\n\t\t|") == "{\n\t{\n\t\t'{'; /* { */ {}\n\t}|");
    CHECK(close("{\n    a = 1'000; {\n        |") == "{\n    a = 1'000; {\n    }|");
    CHECK(close("{\n    a = {1|") == "{\n    a = {1}|");
    CHECK(close("{ /*\n    |") == "{ /*\n    }|");
    CHECK(close("    |") == "    }|");
}

TEST_CASE("editor text: Tab and Shift+Tab shift the selected lines") {
    CHECK(afterEdit("^a\n\nb\n|c", &EditedText::indent) == "^    a\n\n    b\n|c");
    CHECK(afterEdit("\ta|b\r\nc^d", &EditedText::indent) == "\t\ta|b\r\n\tc^d");
    CHECK(afterEdit("ab|c", &EditedText::indent) == "ab  |c");
    CHECK(afterEdit("    ^a\n b\n\tc\nd|", &EditedText::outdent) == "^a\nb\nc\nd|");
    CHECK(afterEdit("  |  a", &EditedText::outdent) == "|a");
    CHECK(afterEdit("\xEF\xBB\xBF\ta|", &EditedText::outdent) == "\xEF\xBB\xBF"
                                                                 "a|");
    CHECK(afterEdit("a|", &EditedText::outdent) == "a|");
}

TEST_CASE("editor text: the caret keeps its column from line to line") {
    EditedText text = textFrom("ééééé|é\r\nx\r\n\tabc");
    text.moveDown(1, false);
    CHECK(marksOf(text) == "éééééé\r\nx|\r\n\tabc");
    text.moveDown(1, true);
    CHECK(marksOf(text) == "éééééé\r\nx^\r\n\ta|bc");
    text.moveDown(-9, false);
    CHECK(marksOf(text) == "|éééééé\r\nx\r\n\tabc");
}

TEST_CASE("editor text: undo takes back a word or a run of erasing") {
    EditedText text;
    typeEach(text, "int count");
    text.erase(Motion::Left);
    text.erase(Motion::Left);
    text.move(Motion::Left, false);
    typeEach(text, "xy");
    for (const char* expected : {"int co|u", "int count|", "int |", "|"}) {
        text.undo();
        CHECK(marksOf(text) == expected);
    }
    text.type("a");
    CHECK_FALSE(text.canRedo());
}

TEST_CASE("editor text: the caret stays with its text when the file is saved elsewhere") {
    const auto saved = [](const std::string& marked, const char* bytes) {
        return afterEdit(marked, [&](EditedText& it) { it.replaceAll(bytes); });
    };
    CHECK(saved("a\nb|c", "new\na\nbc") == "new\na\nb|c");
    CHECK(saved("a|b\nc", "ab\nc\nnew") == "a|b\nc\nnew");
    CHECK(saved("a\nb|c\nd\n", "a\r\nbc\r\nd\r\n") == "a\r\nb|c\r\nd\r\n");
    CHECK(saved("a|b", "") == "|");
}

} // namespace glassbox::test
