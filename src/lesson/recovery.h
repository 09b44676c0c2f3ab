// Keeps each tab's unsaved work on disk, so that it survives a kill.
#pragma once

#include "lesson/session.h"

namespace glassbox::lesson {

/// Each running Glassbox locks a folder of its own under the root. One that nobody has locked is
/// what a killed one left.
class Recovery {
public:
    explicit Recovery(const std::filesystem::path& root);
    Recovery(const Recovery&) = delete;
    ~Recovery();

    /// Writes the session's work if it has changed. Throws BadInput.
    void keep(const Session& session);
    /// On a deliberate exit.
    void forgetOwn();

    /// The work of the most recently killed Glassbox.
    const std::vector<Document>& orphans() const { return orphans_; }
    void forgetOrphans();

private:
    void adopt(const std::filesystem::path& folder);

    std::filesystem::path folder_;
    std::filesystem::path orphanFolder_;
    std::vector<int> locks_;
    std::map<games::GameId, int> keptRevisions_;
    std::vector<Document> orphans_;
};

} // namespace glassbox::lesson
