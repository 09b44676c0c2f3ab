#include "ui/state/tab.h"

#include "base/bad_input.h"

namespace glassbox::ui {

using trace::Direction;

trace::Moment Tab::moment() const {
    if (const Inspection* run = inspection()) {
        return {*run->trace, run->step};
    }
    trace::Moment now = session.moment();
    if (hidesSecrets) {
        now.secrets = session.game().secrets(now);
    }
    return now;
}

games::Segment Tab::segment() const {
    return inspection() != nullptr ? games::Segment{0, inspection()->trace->lastStep()}
                                   : session.cursor().segment();
}

void Tab::open(lesson::Document document) {
    session.open(std::move(document));
    noticedVersion.reset();
    typed.clear();
    panes.analysis.reasonAt = trace::none;
    if (marking) {
        marking->inspection.reset();
    }
}

void Tab::reload(lesson::Document document) {
    session.reload(std::move(document));
    noticedVersion.reset();
    panes.analysis.reasonAt = trace::none;
}

void Tab::play(const games::Move& move) {
    typed.clear();
    if (inspection() != nullptr) {
        return playForStudent(move);
    }
    session.play(move);
    const auto* board = games::asTicTacToe(session.game().info().id);
    if (board != nullptr && !move.isEdit() && !session.question() && session.acceptsMove() &&
        !session.cursor().segment().refused &&
        board->position(session.moment()).toMove == panes.analysis.computerSide) {
        playComputerMove();
    }
}

void Tab::playComputerMove() {
    const auto* board = games::asTicTacToe(session.game().info().id);
    if (board == nullptr || inspection() != nullptr) {
        return;
    }
    const solver::Position position = board->position(session.cursor().endOfMove());
    if (position.isOver()) {
        throw BadInput("This game is over. Go back a move, or start a new game.");
    }
    const solver::Choice choice = solver::choose(solver(), position, panes.analysis.skill);
    session.play(board->moveAt(choice.cell));
    panes.analysis.reason = fmt::format("{} at {} {}.", nameOf(position.toMove),
                                        board->moveAt(choice.cell).text, choice.reason);
    panes.analysis.reasonAt = session.cursor().node();
}

void Tab::startTrials(Host& host) {
    const games::Dice& dice = *session.game().info().dice;
    panes.chance.rolling.start(host, [&dice, seed = session.lesson().setup.seed,
                                      trials = panes.chance.trials](const Worker& worker) {
        Chance::Runs runs;
        for (int way = 0; way < 2; ++way) {
            // Seeding takes far longer than rolling.
            const auto goOn = [&](double share) {
                return worker.goOn(way == 0 ? 0.02 * share : 0.02 + 0.98 * share);
            };
            runs.at(way) = runTrials(dice, seed, trials, static_cast<games::Seeding>(way), goOn)
                               .value_or(runs.at(way));
        }
        return runs;
    });
}

void Tab::type(char key) {
    const games::Game& game = session.game();
    const bool digit = key >= '0' && key <= '9';
    if (digit && games::asTicTacToe(game.info().id) != nullptr && typed.empty()) {
        typed = key;
    } else if (digit) {
        play(games::parseMove(game, typed.empty() ? std::string(1, key) : typed + "," + key));
    }
    for (const games::Move& move : digit ? std::vector<games::Move>{} : game.legalMoves(moment())) {
        if (move.text[0] == std::tolower(key)) {
            play(move);
        }
    }
}

void Tab::playWithStudentCode() {
    const auto* board = games::asTicTacToe(session.game().info().id);
    if (board == nullptr) {
        return marking->inspect({"main", {}, {}, {}, "p\n"});
    }
    marking->inspect(
        {board->encoding().size == 4 ? "winner" : "if_winner", board->position(session.moment())});
}

void Tab::playForStudent(const games::Move& move) {
    const Inspection& run = *inspection();
    const auto* board = games::asTicTacToe(session.game().info().id);
    if (board == nullptr) {
        const bool continues = run.call.function == "main" && run.call.input.ends_with("p\n");
        return marking->inspect(
            {"main", {}, {}, {}, (continues ? run.call.input : "p\n") + move.typed + "\np\n"});
    }
    solver::Position position = board->position({*run.trace, run.trace->lastStep()});
    if (!run.call.function.empty() && run.call.position) {
        position.toMove = run.call.position->toMove;
    }
    for (int cell = 0; cell < position.cellCount(); ++cell) {
        if (board->moveAt(cell) == move) {
            return marking->inspect({"", position, cell});
        }
    }
    throw BadInput("\"{}\" is not on the board.", move.text);
}

void Tab::goToStep(trace::StepId step) {
    if (inspection() != nullptr) {
        marking->inspection->step = std::min(step, inspection()->trace->lastStep());
    } else {
        session.goToStep(step);
    }
}

void Tab::stepBy(Direction direction, trace::Stride stride, bool enterHelpers) {
    if (const Inspection* run = inspection()) {
        goToStep(trace::stepFrom(*run->trace, run->step, direction, stride));
    } else {
        session.stepBy(direction, stride, enterHelpers);
    }
}

void Tab::runTo(const std::set<trace::Line>& lines, Direction direction) {
    const trace::Moment now = moment();
    goToStep(nextVisit(now.trace, now.step, direction, lines)
                 .value_or(direction == Direction::Forward ? now.trace.lastStep() : 0));
}

void Tab::moveBy(Direction direction) {
    if (inspection() != nullptr) {
        goToStep(direction == Direction::Forward ? trace::none : 0);
    } else {
        session.moveBy(direction);
    }
}

solver::Solver& Tab::solver() {
    if (!panes.analysis.solver) {
        panes.analysis.solver.emplace(
            games::asTicTacToe(session.game().info().id)->encoding().size);
    }
    return *panes.analysis.solver;
}

const std::vector<games::Review>& Tab::reviews() {
    Analysis& analysis = panes.analysis;
    const auto* board = games::asTicTacToe(session.game().info().id);
    if (board != nullptr && analysis.reviewed != session.cursor().sharedPlayback()) {
        analysis.reviewed = session.cursor().sharedPlayback();
        analysis.reviews = games::review(*board, solver(), *analysis.reviewed);
    }
    return analysis.reviews;
}

} // namespace glassbox::ui
