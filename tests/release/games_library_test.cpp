// A user's program, written against the released headers of games.
#include "games/analysis.h"
#include "games/bad_input.h"
#include "games/chance.h"
#include "games/concentration.h"
#include "games/game.h"
#include "games/game_id.h"
#include "games/move.h"
#include "games/playback.h"
#include "games/rps.h"
#include "games/tictactoe.h"
#include "games/words.h"
#include "release/layout.h"
#include "support/catch.h"

namespace glassbox::test {

namespace {

/// A user's own game, which overrides only what the release required.
class OwnGame : public games::Game {
public:
    OwnGame() : Game({.title = "Own"}) {}
    std::optional<games::Move> parse(std::string_view word) const override {
        return games::Move{std::string(word), "typed"};
    }
    std::string menuAnswer(const games::Setup&, bool) const override { return ""; }
    games::Outcome outcome(const games::Moment&) const override { return {}; }
    std::vector<games::Move> legalMoves(const games::Moment&) const override { return {}; }
    std::string status(const games::Moment&) const override { return ""; }
    games::Picture picture(const games::Moment&) const override { return {}; }
    std::string stateAsJson(const games::Moment&) const override { return "{}"; }
};

} // namespace

TEST_CASE("The structs and enums of games are as released") {
    using namespace games;
    using Encoding = TicTacToe::Encoding;
    CHECK(beginsWith(&Setup::game, &Setup::seed, &Setup::computer, &Setup::bug));
    CHECK(beginsWith(&Watch::name, &Watch::function, &Watch::variable, &Watch::offset,
                     &Watch::dimensions, &Watch::isChar, &Watch::allowed));
    CHECK(beginsWith(&Bug::id, &Bug::title, &Bug::program));
    CHECK(beginsWith(&Dice::arithmetic, &Dice::meanings, &Dice::firstResult, &Dice::rollsAgain,
                     &Dice::roll));
    CHECK(beginsWith(&GameInfo::id, &GameInfo::title, &GameInfo::notation, &GameInfo::program,
                     &GameInfo::asker, &GameInfo::helpers, &GameInfo::watches, &GameInfo::bugs,
                     &GameInfo::dice));
    CHECK(beginsWith(&Picture::columns, &Picture::rows, &Picture::cells, &Picture::marked));
    CHECK(beginsWith(&Edit::label, &Edit::move));
    CHECK(beginsWith(&Assignment::watch, &Assignment::element, &Assignment::value));
    CHECK(beginsWith(&ChosenRoll::index, &ChosenRoll::raw));
    CHECK(beginsWith(&Move::text, &Move::typed, &Move::assignments, &Move::roll));
    CHECK(beginsWith(&Segment::first, &Segment::last, &Segment::refused));
    CHECK(beginsWith(&Objection::move, &Objection::message));
    CHECK(beginsWith(&Review::winner, &Review::better));
    CHECK(beginsWith(&RollStory::function, &RollStory::result, &RollStory::meaning));
    CHECK(beginsWith(&Tally::trials, &Tally::counts));
    CHECK(beginsWith(&ConcentrationState::cards, &ConcentrationState::display,
                     &ConcentrationState::attempts, &ConcentrationState::turned,
                     &ConcentrationState::mismatched));
    CHECK(beginsWith(&Round::player, &Round::computer, &Round::result, &Round::decidedAt));
    CHECK(beginsWith(&RpsState::rounds, &RpsState::player, &RpsState::computer));
    CHECK(beginsWith(&Encoding::size, &Encoding::rowFirst, &Encoding::columnAxis,
                     &Encoding::rowAxis, &Encoding::x, &Encoding::o, &Encoding::secondPlayer,
                     &Encoding::winnerVariable, &Encoding::fullFunction));
    CHECK(beginsWith(&Piece::text, &Piece::isCode));
    CHECK(
        countFrom(0, {GameId::Rps, GameId::Concentration, GameId::TicTacToe3, GameId::TicTacToe4}));
    CHECK(countFrom(0, {Computer::None, Computer::First, Computer::Second}));
    CHECK(
        countFrom(0, {Outcome::Playing, Outcome::X, Outcome::O, Outcome::Draw, Outcome::Complete}));
    CHECK(countFrom(0, {Seeding::Once, Seeding::BeforeEveryRoll}));
    CHECK(countFrom(1, {Hand::Rock, Hand::Paper, Hand::Scissors}));
    CHECK(countFrom(0, {RoundResult::Win, RoundResult::Lose, RoundResult::Tie}));
}

TEST_CASE("A user's program reads and writes the games' words") {
    using namespace games;
    CHECK(nameOf(allGames[3]) == "tictactoe4");
    CHECK(gameNamed("RPS") == parseGame("rps"));
    CHECK(nameOf(parseComputer(GameId::TicTacToe3, "first")) == "first");
    CHECK(parseSeed("42") == 42);
    CHECK(bugOf({GameId::TicTacToe4, 1, Computer::None, parseBug(GameId::TicTacToe4, "swapped-xy")})
              ->id == "swapped-xy");
    CHECK(wholeNumber("+7") == "7");
    CHECK(mostMovesInALine >= 2000);
    CHECK(parseMove(OwnGame(), "A").typed == "typed");
    CHECK(parseMove(rps(), "roll:1=0").isEdit());
    CHECK(moveTyping(ticTacToe4(), ticTacToe4().moveAt(1).typed) == ticTacToe4().moveAt(1));
    CHECK_THROWS_AS(parseMoves(rps(), "spock", 3), BadInput);
    CHECK(std::runtime_error(BadInput("{} cards", 6)).what() == std::string("6 cards"));

    const std::vector<std::string> words = split(lowered(trimmed(" Rock,Paper ")), ',');
    CHECK(joined(words, "+") == "rock+paper");
    CHECK(alternatives(words) == "rock or paper");
    CHECK(nearest("papr", words) == "paper");
    CHECK(counted(2000, "move") == "2,000 moves");
    CHECK(withCommas(*integerIn("1234")) == "1,234");
    CHECK(piecesOf("a `b`").at(1).isCode);
    CHECK(shellWord("a b") == "'a b'");
}

TEST_CASE("A user's program plays tic-tac-toe") {
    using namespace games;
    const TicTacToe& game = ticTacToe3();
    const Setup setup{GameId::TicTacToe3};
    CHECK(asTicTacToe(setup.game) == &gameOf(setup.game));
    CHECK(&programOf(setup) == game.info().program);
    const std::vector<Move> moves = parseMoves(game, "1,1 2,1 1,2 2,2 1,3 3,3");
    const Playback played = play(setup, moves);
    const Playback playback{played.trace, played.segments};
    const Moment end = playback.end();
    CHECK(playback.movesPlayed() == 5);
    CHECK(playback.moveAt(playback.after(2).step) == 2);
    CHECK(objectionTo(setup, moves, playback)->move == 6);
    CHECK(objectionTo(setup, moves, playback, 6)->move == 6);
    CHECK(nameOf(game.outcome(end)) == "x");
    CHECK(game.status(end) == "X wins, with row 1");
    CHECK(game.winningLine(end)->cells == game.position(end).x);
    CHECK(game.picture(end).cells == game.pictureOf(game.position(end)).cells);
    CHECK_THAT(game.stateAsJson(end), contains("XXX"));
    CHECK(game.legalMoves(playback.after(1)).size() == 8);
    CHECK(game.objection(playback.after(1)).empty());
    CHECK(game.secrets(end).cells.empty());
    CHECK(game.editsFor(playback.after(1), game.board(), 0).size() == 2);
    CHECK(game.parse("2,2") == game.moveAt(4));
    CHECK(game.menuAnswer(setup, false) == "1");
    CHECK_THAT(game.arithmetic(5), contains("tictactoe[1][2]"));
    CHECK(game.encoding().rowFirst);

    const Watch& board = game.board();
    CHECK(board.size() == 9);
    CHECK(board.nameOf(5) == "tictactoe[1][2]");
    CHECK_THAT(board.spell(*board.read(end, 3)), contains("O"));
    CHECK(board.cell(end, 1) == board.cell(end) + 1);
    CHECK(game.turn().read(playback.after(1)) == 2);
    CHECK(lastValue(end, board.function, board.variable, 3) == 'O');
    CHECK(resultOf(end, lastCall(end, "if_winner")) == 1);

    solver::Solver search(3);
    CHECK(review(game, search, playback).at(2).winner == solver::Mark::X);
    CHECK(winnerOf({solver::Result::Loss, 2}, solver::Mark::X) == solver::Mark::O);
    CHECK(describe(solver::Value{}, solver::Mark::X) == "draw");
}

TEST_CASE("A user's program plays the games of chance") {
    using namespace games;
    const Playback round = play({GameId::Rps}, parseMoves(rps(), "paper"));
    const RpsState state = rpsState(round.end());
    CHECK(state.score() == "You 1, computer 0, ties 0");
    CHECK(state.rounds.at(0).computer == allHands[0]);
    CHECK(lowered(nameOf(Hand::Rock)) == "rock");
    CHECK(nameOf(judge(Hand::Rock, Hand::Paper)) == "lose");
    const Dice& dice = *rps().info().dice;
    CHECK(storyOf(dice, round.trace, round.trace.rolls().at(0)).result == 1);
    CHECK(runTrials(dice, 1, fewestTrials, Seeding::Once)->back().trials == fewestTrials);
    CHECK_FALSE(runTrials(dice, 1, mostTrials, Seeding::Once, [](double) { return false; }));

    const Playback turn = play({GameId::Concentration}, parseMoves(concentration(), "1"));
    const ConcentrationState table = concentrationState(turn.end());
    CHECK(table.face(0) == table.cards.at(0));
    CHECK(table.face(cardCount - 1) == faceDown);
}

} // namespace glassbox::test
