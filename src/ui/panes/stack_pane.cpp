#include "base/words.h"
#include "ui/panes/panes.h"
#include "ui/widgets/cells.h"

#include <cmath>
#include <fmt/core.h>

namespace glassbox::ui {
namespace {

using trace::CellId;
using trace::Kind;

constexpr std::uint32_t mostCellsShown = 128;
constexpr std::size_t mostFramesShown = 12;

/// Lays the frames out top down, and each frame's variables in rows.
class StackView {
public:
    explicit StackView(const Context& context)
        : context_(context), trace_(context.trace), live_(trace_.liveObjects(context.moment.step)),
          area_(spaceLeft()), y_(area_.min.y), rowHeight_(zoomed(24)) {
        // Room for the arrows and a scroll bar, whose coming would otherwise wrap the rows anew.
        area_.max.x = area_.min.x + ImGui::GetWindowWidth() - zoomed(30);
    }

    void draw() {
        std::vector<trace::Id> frames;
        for (trace::Id id = trace_.step(context_.moment.step).frame; id != trace::none;
             id = trace_.frame(id).caller) {
            frames.push_back(id);
        }
        if (std::ranges::any_of(live_, [&](const auto* it) {
                return trace_.variableOf(*it).storage == trace::Storage::Global;
            })) {
            drawFrame(trace::none, 0, false);
        }
        for (std::size_t depth = frames.size(); depth-- > 0;) {
            if (depth < mostFramesShown || depth + 1 == frames.size()) {
                const trace::StepId at =
                    depth == 0 ? context_.moment.step : trace_.frame(frames[depth - 1]).first - 1;
                drawFrame(frames[depth], trace_.siteOf(at).line, depth == 0);
            } else if (depth == mostFramesShown) {
                write(Face::Text, {area_.min.x, y_}, colours().muted,
                      "… " + counted(frames.size() - mostFramesShown - 1, "more call"));
                y_ += rowHeight_;
            }
        }
        drawArrows();
        ImGui::SetCursorScreenPos({area_.min.x, y_ - zoomed(6)});
        ImGui::Dummy({1, 0});
    }

private:
    struct Arrow {
        ImVec2 from;
        CellId target;
    };

    float left() const { return area_.min.x + zoomed(8); }
    float right() const { return area_.max.x - zoomed(6); }

    void newRow() {
        y_ += x_ > left() ? rowHeight_ + zoomed(3) : 0;
        x_ = left();
    }

    /// The next box of that width, on a new row if need be.
    Rect take(float width) {
        width = std::min(width, right() - left());
        if (x_ + width > right()) {
            newRow();
        }
        x_ += width;
        return Rect::at({x_ - width, y_}, {width, rowHeight_});
    }

    void words(Face face, ImU32 ink, const std::string& text) {
        writeIn(face, take(measure(face, text).x + zoomed(2)), ink, text);
        x_ += zoomed(5);
    }

    void drawFrame(trace::Id frame, std::uint32_t line, bool running) {
        const float top = y_;
        y_ += zoomed(3);
        x_ = left();
        words(Face::Bold, running ? colours().selected : colours().text,
              frame == trace::none ? "globals" : trace_.nameOfFrame(frame));
        words(Face::SmallText, colours().muted,
              frame == trace::none ? "" : fmt::format("line {}", line));
        const trace::StepId step = context_.moment.step;
        // The value shows in the function that returns it, and then in the one that gets it.
        const bool resumed =
            running && trace_.step(step).kind == trace::StepKind::Resume && step > 0;
        if (const auto* result = running ? trace_.find(step, trace::Action::Return) : nullptr) {
            words(Face::Code, colours().written, "returns " + valueAt(step, *result));
        } else if (const auto* got =
                       resumed ? trace_.find(step - 1, trace::Action::Return) : nullptr) {
            words(Face::SmallCode, colours().written,
                  trace_.functionOf(step - 1) + " gave " + valueAt(step - 1, *got));
        }
        newRow();
        for (const trace::Object* object : live_) {
            if (object->frame == frame &&
                trace_.variableOf(*object).storage != trace::Storage::Constant) {
                drawObject(*object);
            }
        }
        newRow();
        y_ += zoomed(3);
        outline({{area_.min.x + 1, top}, {area_.max.x, y_}},
                running ? colours().selected : colours().border, zoomed(7),
                zoomed(running ? 2 : 1));
        y_ += zoomed(6);
    }

    std::string valueAt(trace::StepId step, const trace::Event& event) const {
        return context_.moment.secrets.hidesStep(step) ? std::string(trace::secretMark)
                                                       : context_.moment.show(event.value());
    }

    std::string ownerOf(CellId cell, trace::Id type) const {
        const trace::Id frame = trace_.ownerOf(cell).frame;
        return (frame == trace::none ? "" : trace_.nameOfFrame(frame) + "'s ") +
               context_.moment.ownNameOfWhole(cell, type);
    }

    void drawObject(const trace::Object& object) {
        const trace::Variable& variable = trace_.variableOf(object);
        const trace::Type& type = trace_.type(object.type);
        const bool copy = variable.storage == trace::Storage::Copy;
        const bool isStatic = variable.storage == trace::Storage::Static;
        if (object.alias && !isStatic) {
            newRow();
            words(Face::Code, colours().text, variable.name);
            words(Face::SmallText, colours().selected,
                  (variable.storage == trace::Storage::ArrayParameter ? "the caller's array: "
                                                                      : "reference to ") +
                      ownerOf(object.firstCell, object.type));
            arrows_.push_back({{x_, y_ + rowHeight_ / 2}, object.firstCell});
            return newRow();
        }
        if (type.kind == Kind::Struct) {
            newRow();
            homes_[object.firstCell] = y_ + rowHeight_ / 2;
            words(Face::Code, colours().text, variable.name);
            words(Face::SmallText,
                  object.copyOf != trace::none || copy ? colours().written : colours().muted,
                  object.copyOf != trace::none ? "a copy of " + ownerOf(object.copyOf, object.type)
                  : copy                       ? "a copy"
                                               : variable.typeName);
        }
        drawValue(type.kind == Kind::Struct ? "" : variable.name, object.firstCell, object.type,
                  isStatic ? "static"
                  : copy   ? "copy"
                           : "");
    }

    void drawValue(const std::string& name, CellId cell, trace::Id typeId,
                   std::string_view tag = "") {
        const trace::Type& type = trace_.type(typeId);
        if (type.kind == Kind::Struct) {
            for (const trace::Field& field : type.fields) {
                drawValue(name + "." + field.name, cell, field.type);
                cell += trace_.type(field.type).cells;
            }
            return newRow();
        }
        if (type.kind == Kind::Array) {
            const bool ofStructs = trace_.type(type.element).kind == Kind::Struct;
            return ofStructs ? drawStructs(name, cell, type) : drawArray(name, cell, type);
        }
        const float nameWidth = measure(Face::Code, name).x + zoomed(5);
        const float tagWidth = tag.empty() ? 0 : measure(Face::SmallText, tag).x + zoomed(4);
        const std::string text = shortened(context_.moment.showCell(cell), 1000);
        const float valueWidth = std::max(zoomed(30), measure(Face::Code, text).x + zoomed(14));
        Rect box = take(nameWidth + valueWidth + tagWidth);
        homes_.emplace(cell, box.centre().y);
        write(Face::Code, {box.min.x, box.centre().y - look().font(Face::Code).size / 2},
              colours().text, name);
        box.cutLeft(nameWidth);
        writeIn(Face::SmallText, box.cutRight(tagWidth), colours().written, tag);
        // A long string or vector gets more lines.
        const float lines =
            std::clamp(std::ceil(valueWidth / std::max(1.0F, box.width()) - 0.01F), 1.0F, 4.0F);
        const float extra = (lines - 1) * look().font(Face::SmallCode).size;
        box.max.y += extra;
        y_ += extra;
        valueBox(context_, fmt::format("stack {}", cell), box, cell,
                 lines > 1 ? Face::SmallCode : Face::Code);
        x_ += zoomed(10);
    }

    /// A row for each, so that the fields have their names.
    void drawStructs(const std::string& name, CellId first, const trace::Type& type) {
        const trace::Id cells = trace_.type(type.element).cells;
        const std::uint32_t shown =
            std::min(type.length, std::max(1U, mostCellsShown / std::max(1U, cells)));
        for (std::uint32_t i = 0; i < shown; ++i) {
            newRow();
            words(Face::Code, colours().text, fmt::format("{}[{}]", name, i));
            drawValue("", first + i * cells, type.element);
        }
        if (shown < type.length) {
            words(Face::Code, colours().muted, "…");
            newRow();
        }
    }

    void drawArray(const std::string& name, CellId first, const trace::Type& type) {
        const trace::Type& element = trace_.type(type.element);
        const std::uint32_t shown = std::min(type.cells, mostCellsShown);
        float needed = zoomed(19);
        for (std::uint32_t i = 0; i < shown; ++i) {
            needed = std::max(
                needed,
                measure(Face::SmallCode, shortened(context_.moment.showCell(first + i), 24)).x +
                    zoomed(3));
        }
        newRow();
        words(Face::Code, colours().text, name);
        homes_.emplace(first, y_ + rowHeight_ / 2);
        // A 2-D array keeps its rows, and a long one is folded in halves.
        std::uint32_t perRow = element.cells > 1 ? element.cells : shown;
        while (perRow > 1 && x_ + needed * real(perRow) > right()) {
            perRow = (perRow + 1) / 2;
        }
        const float width =
            std::clamp((right() - x_) / real(perRow) - 0.01F, needed, std::max(needed, zoomed(34)));
        const float start = x_;
        for (std::uint32_t i = 0; i < shown; ++i) {
            if (i > 0 && i % perRow == 0) {
                newRow();
                x_ = start;
            }
            if (valueBox(context_, fmt::format("stack {}", first + i), take(width).shrunk(0.5F),
                         first + i, Face::SmallCode)
                    .hovers) {
                tip("`" + context_.moment.ownNameOf(first + i) + "`");
            }
        }
        if (shown < type.cells) {
            words(Face::Code, colours().muted, "…");
        }
        newRow();
    }

    void drawArrows() const {
        float lane = area_.max.x + zoomed(10);
        for (const Arrow& arrow : arrows_) {
            const auto home = homes_.upper_bound(arrow.target);
            if (home == homes_.begin()) {
                continue;
            }
            const ImVec2 tip(area_.max.x - zoomed(4), std::prev(home)->second);
            const ImU32 ink = colours().selected;
            disc(arrow.from, zoomed(3), ink);
            stroke(arrow.from, {lane, arrow.from.y}, ink, zoomed(2));
            stroke({lane, arrow.from.y}, {lane, tip.y}, ink, zoomed(2));
            stroke({lane, tip.y}, tip + ImVec2(zoomed(6), 0), ink, zoomed(2));
            triangle(tip, tip + ImVec2(zoomed(9), zoomed(-5)), tip + ImVec2(zoomed(9), zoomed(5)),
                     ink);
            lane = std::min(lane + zoomed(5), area_.max.x + zoomed(18));
        }
    }

    const Context& context_;
    const trace::Trace& trace_;
    std::vector<const trace::Object*> live_;
    Rect area_;
    float x_ = 0;
    float y_;
    float rowHeight_;
    std::map<CellId, float> homes_; ///< How far down each variable is drawn.
    std::vector<Arrow> arrows_;
};

} // namespace

void drawStack(const Context& context) {
    if (!context.session.hasRun()) {
        return paragraph("The variables will show here once the program runs.", Face::SmallText,
                         colours().muted);
    }
    const bool moved = context.cursorMoved(Pane::Stack);
    ImGui::BeginChild("frames");
    StackView(context).draw();
    if (moved) {
        ImGui::SetScrollHereY(1);
    }
    ImGui::EndChild();
}

} // namespace glassbox::ui
