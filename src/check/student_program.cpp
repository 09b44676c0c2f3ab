#include "check/student_program.h"

#include "base/bad_input.h"
#include "base/words.h"
#include "check/adapters.h"
#include "trace/bytes.h"

namespace glassbox::check {
namespace {

// The board is main's, under the model answer's names, so that the panes find it. The student's
// functions get it as an argument, and may call it what they like.

constexpr const char* setUp4 = R"(extern "C" int gb_setting(int);
int glassbox_x() { return gb_setting(0) % 4 + 1; }
int glassbox_y() { return gb_setting(0) / 4 + 1; }
void glassbox_setUp(ticTacToeBoard& board) {
    board.curr_player = gb_setting(1) == 0 ? 1 : -1;
    for (int i = 0; i < 16; i++) board.points[i] = (gb_setting(2) >> i & 1) - (gb_setting(3) >> i & 1);
}
)";

constexpr const char* setUp3 = R"(extern "C" int gb_setting(int);
int glassbox_cell() { return gb_setting(0); }
int glassbox_player() { return gb_setting(1) + 1; }
void glassbox_setUp(char board[][3]) {
    for (int i = 0; i < 9; i++) board[i / 3][i % 3] = gb_setting(2) >> i & 1 ? 'X' : gb_setting(3) >> i & 1 ? 'O' : '.';
}
)";

std::vector<std::string> linesFor4(const Call& call) {
    if (call.function == "initBoard") {
        return {"ticTacToeBoard board;", "initBoard(board);"};
    }
    std::vector<std::string> lines{"ticTacToeBoard board;", "glassbox_setUp(board);"};
    if (call.cell) {
        lines.insert(lines.end(), {"int x = glassbox_x();", "int y = glassbox_y();"});
    }
    const std::map<std::string, std::vector<std::string>> calls{
        {"printBoard", {"printBoard(board);"}},
        {"isEmpty", {"bool empty = isEmpty(board, x, y);"}},
        {"mark", {"mark(board, x, y);"}},
        {"boardFull", {"bool full = boardFull(board);"}},
        {"winner", {"int result = winner(board);"}},
        {"",
         {"int player = board.curr_player;", "if (isEmpty(board, x, y)) {",
          "    mark(board, x, y);", "    board.curr_player = player;",
          "    int result = winner(board);", "    bool full = boardFull(board);",
          "    board.curr_player = -player;", "}"}}};
    lines.insert(lines.end(), calls.at(call.function).begin(), calls.at(call.function).end());
    return lines;
}

std::vector<std::string> linesFor3(const Call& call) {
    std::vector<std::string> lines{"char tictactoe[3][3];", "glassbox_setUp(tictactoe);",
                                   "int player = glassbox_player();"};
    const std::map<std::string, std::vector<std::string>> calls{
        {"print_board", {"print_board(tictactoe);"}},
        {"enter_symbol", {"enter_symbol(tictactoe, player);"}},
        {"if_winner", {"int winner = if_winner(tictactoe);"}},
        {"",
         {"int cell = glassbox_cell();", "if (tictactoe[cell / 3][cell % 3] == '.') {",
          "    tictactoe[cell / 3][cell % 3] = player == 1 ? 'X' : 'O';",
          "    player = 3 - player;", "}", "int winner = if_winner(tictactoe);"}}};
    lines.insert(lines.end(), calls.at(call.function).begin(), calls.at(call.function).end());
    return lines;
}

std::vector<std::string> linesForRps(const Call& call, const FunctionFact& function) {
    const auto open = call.expression.find('(') + 1;
    const auto values = split(call.expression.substr(open, call.expression.rfind(')') - open), ',');
    std::vector<std::string> lines;
    std::vector<std::string> names;
    for (const Parameter& parameter : function.parameters) {
        const std::string type = valueTypeOf(parameter.type);
        const std::string value(names.size() < values.size() ? trimmed(values[names.size()]) : "");
        names.push_back(parameter.name.empty() ? fmt::format("argument{}", names.size() + 1)
                                               : parameter.name);
        lines.push_back(fmt::format(
            "auto {} = {};", names.back(),
            type == "int" && !value.empty() ? value : fmt::format("{}({})", type, value)));
    }
    lines.push_back(
        fmt::format("auto glassbox_result = {}({});", function.name, joined(names, ", ")));
    return lines;
}

} // namespace

std::string StudentProgram::standInFor(const Call& call) const {
    if (call.function == "main") {
        return "";
    }
    const FunctionFact* function = workshop_->outline().function(call.function);
    if (game_ == GameId::Rps && function == nullptr) {
        throw BadInput("There is no function called {}.", call.function);
    }
    const auto lines = game_ == GameId::TicTacToe4   ? linesFor4(call)
                       : game_ == GameId::TicTacToe3 ? linesFor3(call)
                                                     : linesForRps(call, *function);
    return "// Glassbox's stand-in for main, which calls your code.\nint main() {\n    " +
           joined(lines, "\n    ") + "\n}\n";
}

void StudentProgram::build(const std::string& standIn, const std::string& program) {
    std::vector<std::string> files;
    for (const std::string& unit : workshop_->units()) {
        const FunctionFact* main = workshop_->outline().function("main");
        const bool hasMain = main != nullptr && main->place.file == unit;
        files.insert(hasMain ? files.end() : files.begin(), Workshop::pathOf(unit));
    }
    if (!standIn.empty()) {
        workshop_->sandbox().write("glassbox_setup.cpp", game_ == GameId::TicTacToe4   ? setUp4
                                                         : game_ == GameId::TicTacToe3 ? setUp3
                                                                                       : "\n");
        workshop_->sandbox().write(std::string(standInFile), standIn);
        files.insert(files.end(), {"glassbox_setup.cpp", std::string(standInFile)});
    }
    std::vector<std::string> probe{probePath(), "instrument", "hooked.cpp", "--opaque",
                                   "glassbox_setup.cpp"};
    probe.insert(probe.end(), files.begin(), files.end());
    probe.insert(probe.end(), {"--", "-std=gnu++17"});
    workshop_->build({Workshop::withFlags(probe)});
    workshop_->build({Workshop::withFlags({"g++", "-std=gnu++20", "-fpermissive",
                                           "-ftrivial-auto-var-init=pattern", "-o", program,
                                           "hooked.cpp", "support/libglassbox_stepper.a"})});
}

trace::Trace StudentProgram::record(const Call& call, const std::stop_token& stop) {
    std::string program;
    try {
        if (!workshop_) {
            workshop_.emplace(game_, readSources(submission_), confinement_, 2, stop);
        }
        workshop_->sandbox().stopOn(stop);
        const std::string standIn = standInFor(call);
        if (!programs_.contains(standIn)) {
            const std::string name = fmt::format("./stepper{}", programs_.size());
            build(standIn, name);
            programs_[standIn] = name;
        }
        program = programs_[standIn];
    } catch (const DoesNotBuild& error) {
        throw BadInput("This code cannot be stepped through. {}", error.finding.message);
    }

    const solver::Position position = call.position.value_or(solver::Position{});
    // winner is called before the turn passes.
    const bool justMoved = call.function == "winner" && position.x != 0;
    const int player = (position.toMove == solver::Mark::O) != justMoved ? 1 : 0;
    const Ran ran = workshop_->sandbox().run(
        {{program, std::to_string(call.roll.value_or(-1)), std::to_string(call.cell.value_or(0)),
          std::to_string(player), std::to_string(position.x), std::to_string(position.o)},
         false,
         10,
         call.input});
    try {
        if (trace::Recording recording = trace::recordingFrom(ran.output);
            trace::isSound(recording)) {
            return trace::Trace(std::move(recording));
        }
    } catch (const std::runtime_error&) { // Cut short, which is reported below too.
    }
    throw BadInput("This code crashed too badly to be stepped through.");
}

trace::StepId pointOfInterest(const trace::Trace& trace, const Call& call) {
    const auto calls = trace.callsOf(call.function);
    if (calls.empty() || call.function == "main" ||
        trace.recording().ending != trace::Ending::Finished) {
        return trace.lastStep();
    }
    return std::min(trace.frame(calls.front()).last, trace.lastStep());
}

} // namespace glassbox::check
