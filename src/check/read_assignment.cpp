#include "base/files.h"
#include "check/assignment.h"
#include "check/pattern.h"
#include "games/game.h"
#include "lesson/toml_reader.h"
#include "lesson/toml_text.h"
#include "toolchain/gather.h"

#include <cmath>
#include <map>
#include <set>

namespace glassbox::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostTests = 200;
constexpr std::size_t mostValues = 100;
constexpr std::size_t mostBudget = 100'000;
constexpr long long mostRepeats = 1000;
constexpr long long largestNumber = 1'000'000'000'000'000'000;
constexpr double mostPoints = 1'000'000;
constexpr std::size_t mostMebibytesInAFile = 8;

/// About the most memory that one of the test's inputs can take.
double largestInputOf(const Test& test) {
    constexpr std::size_t bytesOfNumber = 20;
    std::map<std::string, double> largest; // A browser's size_t is too small for these.
    for (const Values& values : test.values) {
        std::size_t item = bytesOfNumber;
        for (const std::string& choice : values.choices) {
            item = std::max(item, choice.size());
        }
        largest[values.name] = static_cast<double>(item + values.between.size()) *
                               static_cast<double>(values.count ? values.count->last : 1);
    }
    double bytes = 0;
    for (const PatternPiece& piece : piecesOfPattern(test.input + test.call)) {
        bytes += piece.isValue ? largest[piece.text] : static_cast<double>(piece.text.size());
    }
    return bytes;
}

class AssignmentReader : lesson::TomlReader {
public:
    AssignmentReader(std::string name, std::optional<fs::path> folder)
        : TomlReader(std::move(name)), folder_(std::move(folder)) {}

    Assignment read(std::string_view source) {
        lesson::checkTomlText(source, fileName_);
        try {
            readAll(toml::parse(source));
        } catch (const toml::parse_error& error) {
            throw BadInput("{}:{}: {}", fileName_, error.source().begin.line, error.description());
        } catch (const BadInput& error) {
            throw BadInput("{}:{}: {}", fileName_, line_, error.what());
        }
        assignment_.name = fileName_;
        assignment_.text = source;
        return std::move(assignment_);
    }

private:
    /// A misspelt key would change marks, so here it is an error.
    void requireKeys(const toml::table& table, const std::vector<std::string>& known) {
        expectKeys(table, known);
        for (const auto& [key, node] : table) {
            if (std::ranges::count(known, lowered(key.str())) == 0) {
                line_ = key.source().begin.line;
                throw BadInput("`{}` is not a key here. Did you mean `{}`?", key.str(),
                               nearest(key.str(), known));
            }
        }
    }

    /// Like `text`, but with no limit on its length.
    std::optional<std::string> longText(const toml::table& table, std::string_view key) {
        const auto value = get<std::string>(table, key, "text in quotes");
        return value ? std::optional(replaced(*value, "\r\n", "\n")) : value;
    }

    std::vector<std::string> texts(const toml::table& table, std::string_view key) {
        std::vector<std::string> items;
        for (const toml::node* item : list(table, key)) {
            if (!item->is_string()) {
                throw BadInput("`{}` must be text in quotes, or a list of such.", key);
            }
            items.emplace_back(item->value_or(std::string_view{}));
        }
        return items;
    }

    double amount(const toml::table& table, std::string_view key, double usual) {
        const toml::node* node = find(table, key);
        const double value = node != nullptr ? node->value_or(-1.0) : usual;
        if (std::isnan(value) || value < 0 || value > mostPoints) {
            throw BadInput("`{}` must be a number from 0 to {}, without quotes.", key, mostPoints);
        }
        return value;
    }

    void readAll(const toml::table& file) {
        const auto format = get<std::int64_t>(file, "format", "a whole number");
        if (format != 1) {
            throw format > 1
                ? BadInput("This is in format {}, and needs a newer Glassbox.", *format)
                : BadInput("An assignment starts with the line `format = 1`.");
        }
        requireKeys(file, {"format", "title", "reference", "game", "signs", "file", "test"});
        assignment_.title = text(file, "title").value_or(fs::path(fileName_).stem());
        assignment_.signs = texts(file, "signs");
        if (const auto game = text(file, "game")) {
            assignment_.game = games::parseGame(*game);
        }
        for (const toml::node* node : list(file, "file")) {
            readFileSection(section(*node, "file"));
        }
        readReference(texts(file, "reference"));
        const auto tests = list(file, "test");
        if (tests.empty() || tests.size() > mostTests) {
            throw BadInput("An assignment has from 1 to {} tests, each starting with [[test]].",
                           mostTests);
        }
        for (const toml::node* node : tests) {
            assignment_.tests.push_back(readTest(section(*node, "test")));
        }
    }

    /// An assignment may come from anyone, so it reads nothing outside its own folder.
    fs::path beside(const std::string& name) const {
        if (!folder_) {
            throw BadInput("This needs {} beside it. Ask for the file that `glassbox assignment "
                           "handout` makes, which needs no other.",
                           name);
        }
        std::error_code ignored;
        fs::path path = *folder_ / replaced(trimmed(name), "\\", "/");
        const fs::path inside = fs::relative(path, *folder_ / ".", ignored);
        if (inside.empty() || *inside.begin() == "..") {
            throw BadInput("{} is not in the assignment's folder.", name);
        }
        return path;
    }

    void readFileSection(const toml::table& table) {
        requireKeys(table, {"name", "text"});
        const auto given = get<std::string>(table, "text", "text in quotes");
        const std::string name = text(table, "name").value_or("");
        if (name.empty()) {
            throw BadInput("This file needs a `name`.");
        }
        (toolchain::isCodeFile(name) ? assignment_.codeFiles : assignment_.dataFiles)
            .push_back({name, given ? *given : readFile(beside(name), mostMebibytesInAFile)});
    }

    void readReference(const std::vector<std::string>& names) {
        if (names.empty()) {
            return;
        }
        std::vector<fs::path> paths;
        paths.reserve(names.size());
        for (const std::string& name : names) {
            paths.push_back(beside(name));
        }
        toolchain::Gathered gathered = toolchain::gather(paths);
        assignment_.reference = std::move(gathered.sources);
        // Other files beside it, such as a list of marks, must not reach students.
        for (SourceFile& file : gathered.dataFiles) {
            const auto namesIt = [&](const SourceFile& code) {
                return code.text.find(file.name + '"') != std::string::npos;
            };
            if (std::ranges::any_of(assignment_.reference.code, namesIt) &&
                std::ranges::count(assignment_.dataFiles, file.name, &SourceFile::name) == 0) {
                assignment_.dataFiles.push_back(std::move(file));
            }
        }
    }

    Test readTest(const toml::table& table) {
        Test test{.line = table.source().begin.line};
        test.judge = lowered(trimmed(text(table, "judge").value_or("")));
        requireKeys(table,
                    test.judge.empty()
                        ? std::vector<std::string>{"name", "about", "points", "judge", "input",
                                                   "call", "values", "budget", "compare",
                                                   "tolerance", "match", "answers", "shortest",
                                                   "tried"}
                        : std::vector<std::string>{"name", "about", "points", "judge", "needed"});
        const std::string number = fmt::format("test {}", assignment_.tests.size() + 1);
        test.name = trimmed(text(table, "name").value_or(test.judge.empty() ? number : test.judge));
        if (test.name.empty() ||
            std::ranges::count(assignment_.tests, test.name, &Test::name) > 0) {
            throw BadInput("Each test needs a name of its own, and \"{}\" is not.", test.name);
        }
        test.about = text(table, "about").value_or("");
        test.points = amount(table, "points", 1);
        test.needed = get<bool>(table, "needed", "true or false").value_or(true);
        if (test.judge.empty()) {
            readComparison(table, test);
            readInputs(table, test);
        }
        return test;
    }

    void readComparison(const toml::table& table, Test& test) {
        test.compare = static_cast<Comparison>(
            oneOf(text(table, "compare").value_or("words"), comparisonNames));
        test.tolerance = amount(table, "tolerance", test.tolerance);
        if (find(table, "tolerance") != nullptr && test.compare != Comparison::Numbers) {
            throw BadInput("`tolerance` needs `compare = \"numbers\"`.");
        }
        test.match = text(table, "match").value_or("");
        test.matchLine = line_;
    }

    void readInputs(const toml::table& table, Test& test) {
        test.budget = number(table, "budget", 1, mostBudget).value_or(test.budget);
        const toml::node* values = find(table, "values");
        if (values != nullptr && !values->is_table()) {
            throw BadInput("`values` looks like this: values = {{ n = \"1..9\" }}");
        }
        if (values != nullptr) {
            readEachValue(*values->as_table(), test);
        }
        std::set<std::string> used;
        test.input = readPattern(table, "input", test, used);
        test.call = trimmed(readPattern(table, "call", test, used));
        for (const Values& it : test.values) {
            if (!used.contains(it.name)) {
                find(table, "values");
                throw BadInput("Neither `input` nor `call` has a `{{{}}}`.", it.name);
            }
        }
        if (!test.values.empty() &&
            largestInputOf(test) * static_cast<double>(test.budget) > mostBytesOfAnswers) {
            find(table, "budget");
            throw BadInput("Its inputs could come to over {} MiB. Lower `budget` or `count`.",
                           mostBytesOfAnswers >> 20);
        }
        readAnswers(table, test);
    }

    void readAnswers(const toml::table& table, Test& test) {
        for (const toml::node* node : list(table, "answers")) {
            const toml::table& answer = section(*node, "answer");
            requireKeys(answer, {"input", "call", "output"});
            test.answers.push_back({longText(answer, "input").value_or(""),
                                    longText(answer, "call").value_or(""),
                                    longText(answer, "output").value_or("")});
            if (test.answers.back().call.empty() != test.answers.front().call.empty()) {
                throw BadInput("Either each answer of a test has a `call`, or none has.");
            }
        }
        test.shortestAnswers = number(table, "shortest", 0, test.answers.size()).value_or(0);
        test.tried = text(table, "tried").value_or(counted(test.answers.size(), "input"));
        line_ = test.line;
        if (test.answers.empty() && assignment_.reference.code.empty()) {
            throw BadInput("This test needs a solution to compare with. Name one before the first "
                           "test, as in `reference = \"solution.cpp\"`.");
        }
    }

    std::string readPattern(const toml::table& table, std::string_view key, const Test& test,
                            std::set<std::string>& used) {
        std::string pattern = longText(table, key).value_or("");
        for (const PatternPiece& piece : piecesOfPattern(pattern)) {
            const auto found = std::ranges::find(test.values, piece.text, &Values::name);
            if (!piece.isValue) {
                continue;
            }
            if (found == test.values.end()) {
                throw BadInput("`values` does not say what `{{{0}}}` may be. For example: "
                               "values = {{ {0} = \"1..9\" }}",
                               piece.text);
            }
            if (piece.isCount && !found->count) {
                throw BadInput("`{}` has no count, since it is not repeated.", piece.text);
            }
            used.insert(piece.text);
        }
        return pattern;
    }

    void readEachValue(const toml::table& table, Test& test) {
        if (table.size() > mostValues) {
            throw BadInput("`values` may have at most {} names. For a list, write "
                           "{{ each = \"1..9\", count = 200 }}.",
                           mostValues);
        }
        for (const auto& [key, node] : table) {
            line_ = node.source().begin.line;
            Values values{lowered(key.str())};
            if (std::ranges::count(test.values, values.name, &Values::name) > 0) {
                throw BadInput("`{}` is given twice.", key.str());
            }
            if (const toml::table* repetition = node.as_table()) {
                readRepetition(*repetition, values);
            } else {
                readOne(node, values);
            }
            test.values.push_back(std::move(values));
        }
    }

    void readRepetition(const toml::table& table, Values& values) {
        requireKeys(table, {"each", "count", "between"});
        values.between = text(table, "between").value_or(values.between);
        const toml::node* each = find(table, "each");
        const toml::node* count = find(table, "count");
        if (each == nullptr || count == nullptr) {
            throw BadInput(
                "A repetition needs both, as in {{ each = \"1..9\", count = \"0..5\" }}");
        }
        readOne(*each, values);
        values.count = rangeIn(*count);
        if (values.count->first < 0 || values.count->last > mostRepeats) {
            throw BadInput("`count` must be from 0 to {}.", withCommas(mostRepeats));
        }
    }

    static void readOne(const toml::node& node, Values& values) {
        if (!node.is_array()) {
            values.range = rangeIn(node);
            return;
        }
        std::set<std::string> seen;
        for (const toml::node& item : *node.as_array()) {
            const std::string choice =
                item.is_string()           ? item.ref<std::string>()
                : item.is_integer()        ? std::to_string(item.ref<std::int64_t>())
                : item.is_floating_point() ? fmt::format("{}", item.ref<double>())
                : item.is_boolean()        ? fmt::format("{}", item.ref<bool>())
                                           : throw BadInput("Each choice is a number or a text.");
            if (seen.insert(choice).second) {
                values.choices.push_back(choice);
            }
        }
        if (values.choices.empty()) {
            throw BadInput("`{}` has no choices.", values.name);
        }
    }

    static Range rangeIn(const toml::node& node) {
        const std::string words = node.is_integer() ? std::to_string(node.ref<std::int64_t>())
                                                    : node.value_or(std::string());
        const auto dots = words.find("..");
        const auto first = integerIn(trimmed(std::string_view(words).substr(0, dots)));
        const auto last =
            dots == std::string::npos ? first : integerIn(trimmed(words.substr(dots + 2)));
        if (!first || !last) {
            throw BadInput("A value is a range of whole numbers, such as \"1..9\", or a list of "
                           "choices, such as [\"y\", \"n\"].");
        }
        if (*first > *last) {
            throw BadInput("\"{}\" is empty. Put the smaller number first.", words);
        }
        if (*first < -largestNumber || *last > largestNumber) {
            throw BadInput("A range must stay within {} of 0.", withCommas(largestNumber));
        }
        return {*first, *last};
    }

    std::optional<fs::path> folder_;
    Assignment assignment_;
};

} // namespace

SharedAssignment parseAssignment(std::string_view text, const std::string& name,
                                 const std::optional<fs::path>& folder) {
    return std::make_shared<const Assignment>(AssignmentReader(name, folder).read(text));
}

} // namespace glassbox::check
