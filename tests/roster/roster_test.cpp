#include "roster/files.h"
#include "roster/roster.h"
#include "support/catch.h"
#include "support/shell.h"

#include <map>
#include <zip.h>

namespace glassbox::test {
namespace {

using Texts = std::map<std::string, std::string>;
/// For each row's label, the texts by their original names.
using Handed = std::map<std::string, Texts>;

std::string zipped(const Texts& files) {
    const ScratchFolder folder;
    const auto path = folder.path() / "made.zip";
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, text] : files) {
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0),
                     ZIP_FL_ENC_UTF_8);
    }
    REQUIRE(zip_close(archive) == 0);
    return contentsOf(path);
}

Texts inside(const std::string& folder, const Texts& files) {
    Texts moved;
    for (const auto& [name, text] : files) {
        moved[folder + name] = text;
    }
    return moved;
}

/// A download in one of the forms that it may arrive in.
struct Download {
    enum class Form { Folder, Wrapped, Zipped, WrappedAndZipped, ZipInAFolder };

    explicit Download(const Texts& files, Form form = Form::Folder) {
        const bool wrapped = form == Form::Wrapped || form == Form::WrappedAndZipped;
        Texts all = inside(wrapped ? "Lab 1/" : "", files);
        all["__MACOSX/._junk"] = all[".DS_Store"] = "junk";
        auto path = folder.path();
        if (form == Form::Folder || form == Form::Wrapped) {
            for (const auto& [name, text] : all) {
                folder.write(name, text);
            }
        } else {
            const auto archive = folder.write("class.ZIP", zipped(all));
            path = form == Form::ZipInAFolder ? path : archive;
        }
        found = roster::readRoster(path);
    }

    Handed handed() const {
        Handed rows;
        for (const roster::Row& row : found.rows) {
            REQUIRE(!rows.contains(row.label));
            Texts& texts = rows[row.label];
            for (const roster::File& file : roster::filesIn(row.sources).found) {
                texts[file.name] = file.item.read(1);
            }
        }
        return rows;
    }

    ScratchFolder folder;
    roster::Roster found;
};

Download::Form eachForm() {
    return static_cast<Download::Form>(GENERATE(range(0, 5)));
}

} // namespace

TEST_CASE("Canvas: late, anonymous, zipped and PDF-only students each have a row") {
    const Download download({{"lee_123_455_play.cpp", "old"},
                             {"lee_123_456_play-1.cpp", "new"},
                             {"lee_124_457_2026_09_play.cpp", "namesake"},
                             {"de_luca_2_LATE_125_458_my_main.cpp", "late"},
                             {"LATE_anon_aB3xZ_9001_play.cpp", "hidden"},
                             {"zoë_126_459_code.zip", zipped({{"code\\play.cpp", "zipped"}})},
                             {"kim_127_460_report.pdf", "pdf"},
                             {"ng_128_link.html", "link"}},
                            eachForm());
    CHECK(download.handed() == Handed{{"lee_123", {{"play.cpp", "new"}}},
                                      {"lee_124", {{"2026_09_play.cpp", "namesake"}}},
                                      {"de_luca_2_125", {{"my_main.cpp", "late"}}},
                                      {"anon_aB3xZ", {{"play.cpp", "hidden"}}},
                                      {"zoë_126", {{"play.cpp", "zipped"}}},
                                      {"kim_127", {{"report.pdf", "pdf"}}},
                                      {"ng_128", {{"link.html", "link"}}}});
    for (const roster::Row& row : download.found.rows) {
        CHECK(row.student.late == (row.student.id == "125" || row.student.id == "aB3xZ"));
    }
    CHECK(download.found.unplaced ==
          std::vector<std::string>{"lee_123_455_play.cpp: a later upload replaces it"});
}

TEST_CASE("Blackboard: the title is what all names share, and attempts are not mixed") {
    const std::string title = GENERATE("Lab_1_2_", "Lab_3_", "Übung 1_");
    const std::string first = "_attempt_2026-09-01-10-00-00";
    const std::string second = "_attempt_2026-09-02-09-00-00";
    const Download download(inside(title, {{"ann_lee" + first + "_play.cpp", "old"},
                                           {"ann_lee" + first + "_extra.cpp", "old"},
                                           {"ann_lee" + second + "_play.cpp", "new"},
                                           {"bob_lee" + first + "_lab-2.cpp", "bob"},
                                           {"20231234" + first + "_play.cpp", "number"},
                                           {"cat" + first + ".txt", "No files"}}),
                            eachForm());
    CHECK(download.handed() == Handed{{"ann_lee", {{"play.cpp", "new"}}},
                                      {"bob_lee", {{"lab-2.cpp", "bob"}}},
                                      {"20231234", {{"play.cpp", "number"}}},
                                      {"cat", {}}});
    CHECK(download.found.unplaced.size() == 2);
}

TEST_CASE("Blackboard: a receipt tells where the title ends") {
    const Download download(
        Texts{{"Lab_ann_lee_attempt_2026-09-01-10-00-00.txt", "Name: Ann Lee (ann_lee)\r\nA: b"},
              {"Lab_ann_kim_attempt_2026-09-01-10-00-00_a.cpp", ""}});
    CHECK(download.found.rows.at(0).label == "ann_kim");
    CHECK(download.found.rows.at(1).label == "ann_lee");
    CHECK(download.found.rows.at(1).student.name == "Ann Lee");
}

TEST_CASE("Moodle: folders or flat names, with typed text and namesakes") {
    const Download download({{"Ann Lee_1234_assignsubmission_file_/play.cpp", "a"},
                             {"Ann Lee_1234_assignsubmission_onlinetext/onlinetext.html", "hi"},
                             {"Ann Lee_1235_assignsubmission_file/play.cpp", "b"},
                             {"Zoë Ünal_77_assignsubmission_file_1_2_play.cpp", "c"}},
                            eachForm());
    CHECK(download.handed() ==
          Handed{{"Ann Lee (1234)", {{"play.cpp", "a"}, {"onlinetext.html", "hi"}}},
                 {"Ann Lee (1235)", {{"play.cpp", "b"}}},
                 {"Zoë Ünal", {{"1_2_play.cpp", "c"}}}});
}

TEST_CASE("Gradescope: names come from the list, and each of a group has a row") {
    const std::string list = R"(---
submission_101:
  :submitters:
  - :name: Ann Lee
    :sid: '007'
    :email: ann@example.edu
  - :name: Zoë Ünal
    :sid:
    :email: zoe@example.edu
  :created_at: 2026-09-01 10:00:00.000000000 Z
submission_102:
  :submitters:
  - :name: Ann Lee
    :sid: '008'
)";
    const Download download(
        inside("assignment_77_export/", {{"submission_101/play.cpp", "pair"},
                                         {"submission_103/play.cpp", "unlisted"},
                                         {"submission_metadata.yml", list}}),
        eachForm());
    CHECK(download.handed() == Handed{{"Ann Lee (007)", {{"play.cpp", "pair"}}},
                                      {"Zoë Ünal", {{"play.cpp", "pair"}}},
                                      {"Ann Lee (008)", {}},
                                      {"submission_103", {{"play.cpp", "unlisted"}}}});
    CHECK(download.found.rows.at(1).doubt == "The download lacks submission_102.");
    CHECK_THROWS_WITH(Download(Texts{{"submission_metadata.yml", "a: b\nc: [\n"}}),
                      contains("submission_metadata.yml, at line"));
}

TEST_CASE("Brightspace: the latest attempt is found by its time, not its spelling") {
    const Download download({{"11-90 - Ann Lee - Sep 5, 2026 1159 PM - play.cpp", "first"},
                             {"11-90 - Ann Lee - Oct 1, 2026 1205 AM - play.cpp", "second"},
                             {"11-90 - Ann Lee - Oct 1, 2026 905 AM - play.cpp", "third"},
                             {"12-90 - Bo Li-Ng - Sep 5, 2026 100 PM/a - b.cpp", "bo"},
                             {"13-90 - Cy - 5 sept. 2026 1300 - play.cpp", ""},
                             {"13-90 - Cy - 1 oct. 2026 1300 - play.cpp", ""}},
                            eachForm());
    CHECK(download.handed() == Handed{{"Ann Lee", {{"play.cpp", "third"}}},
                                      {"Bo Li-Ng", {{"a - b.cpp", "bo"}}},
                                      {"Cy", {}}});
    CHECK_THAT(download.found.rows.at(2).doubt, contains("unclear which attempt"));
}

TEST_CASE("A folder or a zip for each student, whatever they are called") {
    const Download download({{"lab_1_2_ann/src/a.cpp", "a"},
                             {"lab_1_2_bob/b.cpp", "b"},
                             {"cat.zip", zipped({{"c.cpp", "c"}})},
                             {"IMG_2026_09_01.png", ""}},
                            eachForm());
    CHECK(download.handed() == Handed{{"lab_1_2_ann", {{"a.cpp", "a"}}},
                                      {"lab_1_2_bob", {{"b.cpp", "b"}}},
                                      {"cat", {{"c.cpp", "c"}}}});
    CHECK(download.found.unplaced.size() == 1);
}

TEST_CASE("GitHub Classroom: the user is what follows the task") {
    const Download download(
        inside("rps-submissions/", {{"rps-ann-lee/src/a.cpp", ""}, {"rps-ann-ng/src/a.cpp", ""}}));
    CHECK(download.found.rows.at(0).label == "rps-ann-lee");
    CHECK(download.found.rows.at(0).student.id == "ann-lee");
}

TEST_CASE("The parts of one project are not students, and an unclear layout is said to be") {
    const Texts project{{"src/a.cpp", "a"}, {"include/a.h", "h"}};
    CHECK(Download(inside("ann/", project)).handed() ==
          Handed{{"ann", {{"a.cpp", "a"}, {"a.h", "h"}}}});
    CHECK_THROWS_WITH(Download(project), contains("unclear"));
    CHECK_THROWS_WITH(Download(Texts{{"ann.cpp", ""}, {"bob.cpp", ""}}), contains("unclear"));
    CHECK_THAT(
        Download(Texts{{"lab_1_2_ann.cpp", ""}, {"lab_1_2_bob.cpp", ""}}).found.rows.at(0).doubt,
        contains("unclear"));
}

TEST_CASE("Zips are read within limits, and nothing is written") {
    const ScratchFolder folder;
    const auto filesOf = [&](const std::string& bytes) {
        return roster::filesIn({folder.write("in/a.zip", bytes)});
    };
    const auto odd = filesOf(zipped({{"../up.cpp", "up"}, {"/root.cpp", "root"}})).found;
    CHECK(odd.at(1).item.path() == folder.path() / "in/a.zip/up.cpp");
    CHECK(odd.at(0).item.read(1) == "root");
    CHECK(std::distance(std::filesystem::recursive_directory_iterator(folder.path()), {}) == 2);

    CHECK_THROWS_WITH(
        filesOf(zipped({{"big.cpp", std::string(2 << 20, ' ')}})).found.at(0).item.read(1),
        contains("limit of 1 MiB"));

    std::string nested = zipped({{"a.cpp", ""}});
    std::string deep = "a.cpp";
    for (int i = 0; i < 50; ++i) {
        nested = i < 4 ? zipped({{"in.zip", nested}}) : nested;
        deep.insert(0, "d/");
    }
    CHECK_THAT(filesOf(nested).unread.at(0), contains("limit of 4 zip files"));
    CHECK_THROWS_WITH(filesOf(zipped({{deep, ""}})), contains("40 folders deep"));

    std::string damaged = zipped({{"a.cpp", "qwerty"}});
    damaged.at(damaged.find("a.cpp") + 6) ^= 1; // Its bytes follow its name.
    CHECK_THROWS_WITH(filesOf(damaged).found.at(0).item.read(1), contains("damaged"));
    CHECK_THAT(filesOf("PK").unread.at(0), contains("Cannot open"));
}

} // namespace glassbox::test
