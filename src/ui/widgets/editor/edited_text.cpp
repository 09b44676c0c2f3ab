#include "ui/widgets/editor/edited_text.h"

#include "base/words.h"
#include "ui/widgets/editor/code_layout.h"

#include <utility>

namespace glassbox::ui {
namespace {

enum class LetterClass { Space, Name, Sign, LineEnd };

LetterClass classAt(const Lines& lines, std::size_t at) {
    if (at == lines.end(lines.lineOf(at))) {
        return LetterClass::LineEnd;
    }
    const char letter = lines.bytes()[at];
    return letter == ' ' || letter == '\t' ? LetterClass::Space
           : isWordLetter(letter)          ? LetterClass::Name
                                           : LetterClass::Sign;
}

// These two stay in the line.
std::size_t skipRight(const Lines& lines, std::size_t at, LetterClass skipped) {
    while (skipped != LetterClass::LineEnd && classAt(lines, at) == skipped) {
        at = lines.after(at);
    }
    return at;
}

std::size_t skipLeft(const Lines& lines, std::size_t at, LetterClass skipped) {
    const std::size_t start = lines.start(lines.lineOf(at));
    while (at > start && classAt(lines, lines.before(at)) == skipped) {
        at = lines.before(at);
    }
    return at;
}

/// How many bytes make up the first level of an indent.
std::size_t levelAtStart(std::string_view indent, std::size_t columns) {
    const std::size_t tab = indent.find('\t');
    return tab < columns ? tab + 1 : std::min(columns, indent.size());
}

Selection caretAt(std::size_t at) {
    return {at, at};
}

} // namespace

EditedText::EditedText(std::string bytes)
    : lines_(std::move(bytes)), lineEnding_(usualLineEnding(lines_, "\n")),
      indentUnit_(usualIndent(lines_)), selection_(caretAt(lines_.start(0))) {}

void EditedText::select(Selection selection) {
    selection_ = {lines_.snapped(selection.anchor), lines_.snapped(selection.caret)};
    wantedColumn_.reset();
    run_ = Run::None;
}

Selection EditedText::wordAt(std::size_t at) const {
    at = lines_.snapped(at);
    const bool atEnd = classAt(lines_, at) == LetterClass::LineEnd;
    const LetterClass kind = classAt(lines_, atEnd ? lines_.before(at) : at);
    return {skipLeft(lines_, at, kind), skipRight(lines_, at, kind)};
}

Selection EditedText::lineAt(std::size_t at) const {
    const std::size_t line = lines_.lineOf(at);
    return {lines_.start(line), lines_.after(lines_.end(line))};
}

std::size_t EditedText::target(Motion motion) const {
    const std::size_t caret = selection_.caret;
    const std::size_t line = lines_.lineOf(caret);
    switch (motion) {
    case Motion::Left: return lines_.before(caret);
    case Motion::Right: return lines_.after(caret);
    case Motion::WordLeft: {
        const std::size_t at = skipLeft(lines_, caret, LetterClass::Space);
        return caret == lines_.start(line)
                   ? lines_.before(caret)
                   : skipLeft(lines_, at, classAt(lines_, lines_.before(at)));
    }
    case Motion::WordRight: {
        const std::size_t at = skipRight(lines_, caret, LetterClass::Space);
        return caret == lines_.end(line) ? lines_.after(caret)
                                         : skipRight(lines_, at, classAt(lines_, at));
    }
    case Motion::Home: {
        const std::size_t code = lines_.start(line) + lines_.indent(line).size();
        return caret == code ? lines_.start(line) : code;
    }
    case Motion::End: return lines_.end(line);
    case Motion::Top: return lines_.start(0);
    case Motion::Bottom: break;
    }
    return bytes().size();
}

void EditedText::move(Motion motion, bool selecting) {
    if (selecting) {
        select({selection_.anchor, target(motion)});
    } else if (!selection_.isEmpty() && (motion == Motion::Left || motion == Motion::Right)) {
        select(caretAt(motion == Motion::Left ? selection_.from() : selection_.to()));
    } else {
        select(caretAt(target(motion)));
    }
}

void EditedText::moveDown(long lines, bool selecting) {
    const std::size_t column = wantedColumn_.value_or(lines_.columnOf(selection_.caret));
    const long line = static_cast<long>(lines_.lineOf(selection_.caret)) + lines;
    const std::size_t at = line < 0 ? target(Motion::Top)
                           : std::cmp_less(line, lines_.count())
                               ? lines_.atColumn(line, static_cast<double>(column))
                               : target(Motion::Bottom);
    select({selecting ? selection_.anchor : at, at});
    wantedColumn_ = column;
}

void EditedText::type(std::string_view letter) {
    const std::size_t at = selection_.from();
    const std::size_t line = lines_.lineOf(at);
    if (letter == "}" && at <= lines_.start(line) + lines_.indent(line).size()) {
        if (const auto brace = openBraceAt(lines_, at)) {
            return replace({lines_.start(line), selection_.to()},
                           std::string(lines_.indent(brace->line)) + '}');
        }
    }
    if (letter != " " && lines_.between(0, at).ends_with(' ')) {
        run_ = Run::None;
    }
    replace(selection_, letter, Run::Typing);
}

void EditedText::breakLine() {
    const std::size_t at = selection_.from();
    const std::size_t line = lines_.lineOf(at);
    std::string newLine(lineEnding_);
    newLine += lines_.indent(line).substr(0, at - lines_.start(line));
    const auto brace = openBraceAt(lines_, at);
    if (!brace || !brace->isLastCode || brace->line != line) {
        return replace(selection_, newLine);
    }
    const std::string inside = newLine + indentUnit_;
    const std::size_t next = skipRight(lines_, selection_.to(), LetterClass::Space);
    replace({at, next}, bytes()[next] == '}' ? inside + newLine : inside, Run::None,
            caretAt(at + inside.size()));
}

void EditedText::paste(std::string_view text) {
    if (!text.empty()) {
        replace(selection_, withLineEnding(text, lineEnding_));
    }
}

void EditedText::erase(Motion motion) {
    if (!selection_.isEmpty()) {
        return replace(selection_, "");
    }
    const std::size_t caret = selection_.caret;
    const std::string_view left = lines_.between(lines_.start(lines_.lineOf(caret)), caret);
    const bool inIndent = !left.empty() && left.find_first_not_of(' ') == std::string_view::npos;
    const std::size_t end = motion == Motion::Left && inIndent
                                ? caret - 1 - (left.size() - 1) % indentUnit_.size()
                                : target(motion);
    replace({end, caret}, "", Run::Erasing);
}

void EditedText::indent() {
    if (!selection_.isEmpty()) {
        return shiftLines(true);
    }
    replace(selection_, indentUnit_.substr(lines_.columnOf(selection_.caret) % indentUnit_.size()));
}

void EditedText::outdent() {
    shiftLines(false);
}

void EditedText::shiftLines(bool deeper) {
    const std::size_t first = lines_.lineOf(selection_.from());
    // A selection that ends at the start of a line has none of that line.
    const std::size_t last = lines_.lineOf(selection_.to() - (selection_.isEmpty() ? 0 : 1));
    std::string shifted;
    Selection after = selection_;
    for (std::size_t line = first; line <= last; ++line) {
        const std::size_t start = lines_.start(line);
        const std::size_t added = deeper && !lines_.text(line).empty() ? indentUnit_.size() : 0;
        const std::size_t removed =
            deeper ? 0 : levelAtStart(lines_.indent(line), columnAfter(indentUnit_));
        shifted.append(indentUnit_, 0, added) +=
            lines_.between(start + removed, lineAt(start).to());
        for (const auto end : {&Selection::anchor, &Selection::caret}) {
            if (selection_.*end > start) {
                after.*end = after.*end + added - std::min(removed, selection_.*end - start);
            }
        }
    }
    replace({lines_.start(first), lineAt(lines_.start(last)).to()}, shifted, Run::None, after);
}

void EditedText::replaceAll(std::string_view bytes) {
    const std::string_view old = lines_.bytes();
    const std::size_t head = std::ranges::mismatch(old, bytes).in1 - old.begin();
    const std::size_t tail =
        std::mismatch(old.rbegin(), old.rend() - head, bytes.rbegin(), bytes.rend() - head).first -
        old.rbegin();
    const Lines fresh{std::string(bytes)};
    const auto moved = [&](std::size_t at) {
        if (at <= head || at >= old.size() - tail) {
            return at <= head ? at : at + bytes.size() - old.size();
        }
        return fresh.atColumn(std::min(lines_.lineOf(at), fresh.count() - 1),
                              static_cast<double>(lines_.columnOf(at)));
    };
    if (old != bytes) {
        replace({head, old.size() - tail}, bytes.substr(head, bytes.size() - tail - head),
                Run::None, Selection{moved(selection_.anchor), moved(selection_.caret)});
        indentUnit_ = usualIndent(lines_);
    }
}

void EditedText::replace(Selection range, std::string_view with, Run run,
                         std::optional<Selection> after) {
    Change change{range.from(), std::string(lines_.between(range.from(), range.to())),
                  std::string(with), selection_,
                  after.value_or(caretAt(range.from() + with.size()))};
    if (change.removed == change.added) {
        return select(change.after);
    }
    const bool goesOn = run != Run::None && run == run_;
    apply(change.at, change.removed.size(), change.added, change.after);
    run_ = run;
    undone_.clear();
    if (!goesOn || !joinLastChange(change)) {
        done_.push_back(std::move(change));
    }
}

/// Makes the change a part of the last one, for undo. False if the two do not touch.
bool EditedText::joinLastChange(const Change& change) {
    Change& last = done_.back();
    if (change.at == last.at + last.added.size()) {
        last.removed += change.removed;
        last.added += change.added;
    } else if (change.at + change.removed.size() == last.at) {
        last.at = change.at;
        last.removed.insert(0, change.removed);
        last.added.insert(0, change.added);
    } else {
        return false;
    }
    last.after = change.after;
    return true;
}

void EditedText::apply(std::size_t at, std::size_t length, std::string_view with, Selection after) {
    lines_.replace(at, length, with);
    lineEnding_ = usualLineEnding(lines_, lineEnding_);
    ++revision_;
    select(after);
}

void EditedText::undo() {
    if (canUndo()) {
        const Change& change = undone_.emplace_back(std::move(done_.back()));
        done_.pop_back();
        apply(change.at, change.added.size(), change.removed, change.before);
    }
}

void EditedText::redo() {
    if (canRedo()) {
        const Change& change = done_.emplace_back(std::move(undone_.back()));
        undone_.pop_back();
        apply(change.at, change.removed.size(), change.added, change.after);
    }
}

} // namespace glassbox::ui
