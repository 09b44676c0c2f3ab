#include "base/words.h"
#include "trace/bytes.h"
#include "ui/imgui_versions.h"
#include "ui/panes/panes.h"
#include "ui/shell/workbench.h"
#include "ui/widgets/controls.h"

#include <cmath>
#include <fmt/core.h>

namespace glassbox::ui {
namespace {

ImU32 inkOf(WordKind kind) {
    switch (kind) {
    case WordKind::Keyword: return colours().x;
    case WordKind::Literal: return colours().good;
    case WordKind::Comment: return colours().muted;
    default: return colours().text;
    }
}

/// The lines that the bug has changed, from 1.
std::set<std::size_t> changedLines(const Context& context, const trace::SourceFile& file) {
    std::set<std::size_t> changed;
    if (context.session.cursor().setup().bug.empty() || context.tab.inspection() != nullptr) {
        return changed;
    }
    const auto lines = split(file.text, '\n');
    for (const auto& original : trace::listingFrom(context.game.info().program->listing).files) {
        const auto before = split(original.name == file.name ? original.text : file.text, '\n');
        for (std::size_t i = 0; i < std::min(before.size(), lines.size()); ++i) {
            if (before[i] != lines[i]) {
                changed.insert(i + 1);
            }
        }
    }
    return changed;
}

/// The value of a variable, or of the field in `board.points`.
std::string valueOfName(const trace::Moment& moment, const std::vector<Word>& words,
                        std::size_t index) {
    const bool member = index >= 2 && words[index - 1].text == ".";
    const trace::Object* object = moment.lookUp(words[member ? index - 2 : index].text);
    if (object == nullptr || !member) {
        return object == nullptr ? "" : moment.showAll(object->firstCell, object->type);
    }
    trace::CellId cell = object->firstCell;
    for (const trace::Field& field : moment.trace.type(object->type).fields) {
        if (field.name == words[index].text) {
            return moment.showAll(cell, field.type);
        }
        cell += moment.trace.type(field.type).cells;
    }
    return "";
}

class CodeView {
public:
    CodeView(const Context& context, trace::Id file)
        : context_(context), trace_(context.trace), file_(trace_.listing().files[file]),
          counts_(runCounts(trace_, file, context.segment.first, context.moment.step)),
          changed_(changedLines(context, file_)) {
        context.panes.source.show(file_.text);
        const auto lineHere = [&](trace::StepId step) {
            return trace_.siteOf(step).file == file ? trace_.siteOf(step).line : 0;
        };
        done_ = lineHere(context.moment.step);
        const auto& helpers = context.game.info().helpers;
        const bool skips = !context.workbench.entersHelpers && context.tab.inspection() == nullptr;
        const trace::StepId next =
            stepFrom(trace_, context.moment.step, trace::Direction::Forward, trace::Stride::Into,
                     std::span(helpers).first(skips ? helpers.size() : 0));
        next_ = next == context.moment.step || context.session.hidesFuture() ? 0 : lineHere(next);
        const float gutter = zoomed(78);
        const float columns = real(std::min<std::size_t>(context.panes.source.widestLine(), 66));
        const float room = spaceLeft().width() - gutter - zoomed(18);
        const bool tall = spaceLeft().height() > 13 * look().font(Face::LargeCode).size;
        face_ = tall && room > columns * measure(Face::LargeCode, "m").x ? Face::LargeCode
                : room > columns * measure(Face::Code, "m").x            ? Face::Code
                                                                         : Face::SmallCode;
    }

    void draw(bool follow) {
        const auto& lines = context_.panes.source.lines();
        const float height = std::round(look().font(face_).size * 1.12F);
        const float view = spaceLeft().height();
        const float width =
            std::max(spaceLeft().width() - ImGui::GetStyle().ScrollbarSize,
                     zoomed(84) + measure(face_, "m").x * real(context_.panes.source.widestLine()));
        // Scrolling only near the edges keeps a loop still on the screen.
        const float top = real(done_) * height - height - context_.panes.codeScroll[file_.name];
        if (follow && done_ > 0 &&
            (top < std::min(height, view / 4) || top > view - std::min(4 * height, view / 2))) {
            ImGui::SetNextWindowContentSize({width, height * real(lines.size())});
            scrollNextWindow({0, std::max(0.0F, real(done_) * height - height - view * 0.35F)});
        }
        ImGui::BeginChild(static_cast<ImGuiID>(std::hash<std::string>{}(file_.name)), {0, 0}, false,
                          ImGuiWindowFlags_HorizontalScrollbar);
        context_.panes.codeScroll[file_.name] = ImGui::GetScrollY();
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(lines.size()), height);
        while (clipper.Step()) {
            for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
                drawLine(i + 1, lines[i], Rect::at(ImGui::GetCursorScreenPos(), {width, height}));
            }
        }
        ImGui::PopStyleVar();
        ImGui::EndChild();
    }

private:
    void drawGutter(const trace::Line& line, Rect gutter) {
        const Pointer pointer = hotspot(fmt::format("gutter {}", line.number), gutter);
        if (pointer.clicked) {
            context_.panes.toggleBreakpoint(line);
        }
        const int count = line.number < counts_.size() ? counts_[line.number] : 0;
        if (pointer.hovers) {
            tip(fmt::format("It has run {} in this move. Click for a breakpoint.",
                            counted(count, "time")));
        }
        writeIn(Face::SmallCode, gutter.cutLeft(zoomed(30)), colours().read,
                count > 0 ? fmt::format("{}×", count) : "");
        const Rect number = gutter.cutLeft(zoomed(28));
        const bool stops = context_.panes.breakpoints.contains(line);
        if (stops) {
            fill(number.shrunk(1), colours().bad, number.height() / 2);
        }
        writeIn(Face::SmallCode, number, stops ? colours().paper : colours().muted,
                std::to_string(line.number));
        if (line.number == done_ || line.number == next_) {
            drawIcon(line.number == done_ ? Icon::Done : Icon::Play, gutter,
                     line.number == done_ ? colours().written : colours().selected);
        }
    }

    void drawLine(std::uint32_t number, const std::vector<Word>& words, Rect row) {
        const trace::Line line{file_.name, number};
        if (number == done_) {
            fill(row, colours().writtenTint, zoomed(4));
        }
        if (number == next_) {
            outline(row.shrunk(0.5F), colours().selected, zoomed(4), zoomed(1));
        }
        drawGutter(line, row.cutLeft(zoomed(78)));
        const Pointer pointer = hotspot(fmt::format("line {}", number), row);
        ImVec2 pen(row.min.x, row.centre().y - look().font(face_).size / 2);
        for (std::size_t i = 0; i < words.size(); ++i) {
            const float end = pen.x + measure(face_, words[i].text).x;
            write(face_, pen, inkOf(words[i].kind), words[i].text);
            if (const float mouse = ImGui::GetMousePos().x; pointer.hovers &&
                                                            words[i].kind == WordKind::Name &&
                                                            pen.x <= mouse && mouse < end) {
                const std::string value = valueOfName(context_.moment, words, i);
                tip(value.empty() ? ""
                                  : fmt::format("`{}` is {}", words[i].text, value.substr(0, 400)));
            }
            pen.x = end;
        }
        if (changed_.contains(number)) {
            stroke({row.min.x, row.max.y - 1}, {pen.x, row.max.y - 1}, colours().bad, zoomed(2));
            write(Face::Bold, {pen.x + zoomed(10), row.centre().y - zoomed(9)}, colours().bad,
                  "bug");
        }
        if (pointer.clicked) {
            const trace::StepId now = context_.moment.step;
            const auto ahead = nextVisit(trace_, now, trace::Direction::Forward, {line});
            const auto target =
                ahead ? ahead : nextVisit(trace_, now + 1, trace::Direction::Back, {line});
            context_.later([target, number](Workbench& it) {
                target ? it.tab().goToStep(*target)
                       : it.say(fmt::format("Line {} never runs in this game.", number));
            });
        }
    }

    const Context& context_;
    const trace::Trace& trace_;
    const trace::SourceFile& file_;
    std::vector<int> counts_;
    std::set<std::size_t> changed_;
    std::uint32_t done_ = 0;
    std::uint32_t next_ = 0;
    Face face_ = Face::Code;
};

} // namespace

void drawCode(const Context& context) {
    const auto& files = context.trace.listing().files;
    const bool moved = context.cursorMoved("code");
    std::string& chosen = context.panes.chosenFile;
    if (moved) {
        chosen.clear();
    }
    const auto named = std::ranges::find(files, chosen, &trace::SourceFile::name);
    const trace::Id shown = named != files.end() ? static_cast<trace::Id>(named - files.begin())
                                                 : context.trace.siteOf(context.moment.step).file;
    if (files[shown].text.empty()) {
        return paragraph(fmt::format("This is the student edition, which leaves out the model "
                                     "answers' source. The program is at line {} of {}, in `{}`.",
                                     context.trace.siteOf(context.moment.step).line,
                                     files[shown].name,
                                     context.trace.functionOf(context.moment.step)),
                         Face::Text, colours().muted);
    }
    if (spaceLeft().height() > zoomed(300)) {
        for (trace::Id file = 0; file < files.size(); ++file) {
            const Style style = file == shown ? Style::On : Style::Quiet;
            if (files[file].name != "glassbox_setup.cpp" &&
                (file == 0 ? button : nextButton)(files[file].name, style, Face::SmallText, "")) {
                chosen = files[file].name;
            }
        }
    }
    CodeView(context, shown).draw(moved);
}

} // namespace glassbox::ui
