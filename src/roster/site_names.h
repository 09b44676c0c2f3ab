// What the names that course sites give to files and folders say.
//
//   Canvas       lee_[LATE_]123_456_play-1.cpp    [LATE_]anon_aB3xZ_456_play.cpp
//   Blackboard   Title_user_attempt_2026-09-01-10-00-00_play.cpp, beside a receipt: ...-00.txt
//   Moodle       Ann Lee_1234_assignsubmission_file[_[play.cpp]]
//   Brightspace  12345-67890 - Ann Lee - Sep 5, 2026 1159 PM[ - play.cpp]
#pragma once

#include "roster/item.h"
#include "roster/student.h"

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace glassbox::roster {

enum class Site { Canvas, Blackboard, Moodle, Brightspace };

/// Orders Canvas's uploads of one student, the latest last.
struct Revision {
    long long copy = 0;   ///< The 1 of play-1.cpp.
    long long number = 0; ///< The 456 of lee_123_456_play.cpp.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "!= 0" for a pointer.
    friend std::strong_ordering operator<=>(const Revision&, const Revision&) = default;
};

struct SiteName {
    Site site{};
    std::string owner; ///< Equal for one student's uploads, and for no one else's.
    std::string label; ///< For the student's row.
    Student student;
    std::string original; ///< The student's own name for the file.
    std::string attempt;  ///< Sorts by time; empty where the site gives only the latest.
    bool attemptIsUnreadable = false;
    bool isReceipt = false;
    Revision revision;
};

/// For each of a folder's items. They are read together, since one name alone may be ambiguous.
std::vector<std::optional<SiteName>> siteNamesOf(const std::vector<Item>& items);

} // namespace glassbox::roster
