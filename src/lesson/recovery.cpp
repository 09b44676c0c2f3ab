#include "lesson/recovery.h"

#include "games/bad_input.h"
#include "lesson/files.h"
#include "lesson/lesson_file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <utility>

namespace glassbox::lesson {
namespace {

/// A descriptor that holds the folder's lock, or -1.
int lockFolder(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}

} // namespace

Recovery::Recovery(const std::filesystem::path& root) {
    std::error_code ignored;
    std::set<std::filesystem::path, std::greater<>> folders;
    for (const auto& entry : std::filesystem::directory_iterator(root, ignored)) {
        folders.insert(entry.path());
    }
    for (const auto& folder : folders) {
        if (orphans_.empty()) {
            adopt(folder);
        }
    }
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    folder_ = root / fmt::format("{}-{}", now, getpid());
    std::filesystem::create_directories(folder_, ignored);
    locks_.push_back(lockFolder(folder_));
}

Recovery::~Recovery() {
    std::error_code ignored;
    std::filesystem::remove(folder_, ignored); // Only if it is empty.
    for (int lock : locks_) {
        close(lock);
    }
}

void Recovery::adopt(const std::filesystem::path& folder) {
    const int lock = lockFolder(folder);
    if (lock < 0) {
        return;
    }
    locks_.push_back(lock);
    for (games::GameId game : games::allGames) {
        const auto base = folder / nameOf(game);
        try {
            Document document{readLesson(base.string() + ".toml").lesson, {}, false, true};
            if (std::filesystem::exists(base.string() + ".path")) {
                document.path = readFile(base.string() + ".path", 1);
                document.handWritten = true; // Until it is saved again, nobody knows.
            }
            orphans_.push_back(std::move(document));
            orphanFolder_ = folder;
        } catch (const BadInput&) { // That tab had no work.
        }
    }
    std::error_code ignored;
    std::filesystem::remove(folder, ignored);
}

void Recovery::keep(const Session& session) {
    const games::GameId game = session.lesson().setup.game;
    if (std::exchange(keptRevisions_[game], session.revision()) == session.revision()) {
        return;
    }
    const Document& document = session.document();
    const std::string base = folder_ / nameOf(game);
    std::error_code ignored;
    if (!document.unsaved || document.path.empty()) {
        std::filesystem::remove(base + ".path", ignored);
    } else {
        writeFile(base + ".path", document.path.string(), Durability::SurvivesKill);
    }
    if (document.unsaved) {
        writeFile(base + ".toml", textOf(document.lesson), Durability::SurvivesKill);
    } else {
        std::filesystem::remove(base + ".toml", ignored);
    }
}

void Recovery::forgetOwn() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Recovery::forgetOrphans() {
    std::error_code ignored;
    std::filesystem::remove_all(orphanFolder_, ignored);
    orphans_.clear();
}

} // namespace glassbox::lesson
