#include "report/feedback.h"
#include "support/catch.h"
#include "support/solutions.h"

namespace glassbox::test {

TEST_CASE("A download is grouped by student, with the files' own names") {
    const ScratchFolder folder;
    for (const char* name :
         {"lee_123_456_play-1.cpp", "lee_123_455_play.cpp", "lee_123_457_play.h",
          "de_luca_LATE_77_9_my_main.cpp", "Lab 3_s0042_attempt_2026-01-01-10-00-00_main.cpp",
          "folder student/src/main.cpp", "notes.pdf", "stray.cpp"}) {
        folder.write(name, name);
    }
    const check::Class found = check::classIn(folder.path());
    std::map<std::string, check::SourceFiles> files;
    for (const auto& submission : found.submissions) {
        files[submission.student] = check::readSources(submission);
    }
    CHECK(files.size() == 4);
    CHECK(files["lee_123"] == check::SourceFiles{{"play.cpp", "lee_123_456_play-1.cpp"},
                                                 {"play.h", "lee_123_457_play.h"}});
    CHECK(files["de_luca_77"].contains("my_main.cpp"));
    CHECK(files["s0042"].contains("main.cpp"));
    CHECK(files["folder student"].contains("main.cpp"));
    CHECK(found.unplaced ==
          std::vector<std::string>{"lee_123_455_play.cpp: a later upload replaces it",
                                   "notes.pdf: not a C++ file",
                                   "stray.cpp: its name does not say whose it is"});
}

TEST_CASE("One bad submission does not stop a class, and names stay text", "[threads]") {
    const ScratchFolder folder;
    modelWith(folder.path() / "=1+1", GameId::Rps,
              {{"return player == computer;", "return *(int*)nullptr;"}});
    modelWith(folder.path() / "<b>, \"x\"", GameId::Rps);
    folder.write("empty/readme.txt", "");
    const auto results =
        check::checkAll(GameId::Rps, check::classIn(folder.path()).submissions, {});
    const std::string csv = report::gradebook(GameId::Rps, results);
    CHECK_THAT(csv, contains("student,verdict,summary,builds,getComputerChoice,"));
    CHECK_THAT(csv, contains("\n'=1+1,fail,") && contains("\n\"<b>, \"\"x\"\"\",pass,") &&
                        contains("\nempty,error,"));
    CHECK_THAT(report::classSummary(results),
               contains("1 pass, 1 fail, 1 error") && contains("1  `isTie` crashes"));
    CHECK_THAT(report::feedbackPage(results[0]), contains("&lt;b&gt;") && !contains("<b>"));
}

} // namespace glassbox::test
