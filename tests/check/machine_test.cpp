// A broken machine gives status 2 and no mark. Each test breaks a folder or a tool of its own.
#include "support/catch.h"
#include "support/solutions.h"

namespace glassbox::test {
namespace {

const std::string rightRps = projectFile("src/assignments/rps");

/// Runs a shell script in which $0 is glassbox, $1 a right solution and $2 the scratch folder.
Finished inShell(const ScratchFolder& folder, const std::string& script,
                 std::vector<std::string> wrapper = {}) {
    wrapper.insert(wrapper.end(),
                   {"bash", "-c", script, program("glassbox"), rightRps, folder.path()});
    return execute(wrapper);
}

void fakeTool(const ScratchFolder& folder, const std::string& name, const std::string& script) {
    std::filesystem::permissions(folder.write(name, "#!/bin/sh\n" + script),
                                 std::filesystem::perms::owner_all);
}

} // namespace

TEST_CASE("A full or noexec temporary folder is named, and nobody is marked") {
    using Case = std::pair<std::string, std::string>;
    // The larger size has room for the known program, and fills up during the check itself.
    const auto [options, cause] =
        GENERATE(Case{"noexec", "noexec"}, Case{"size=8k", "TMPDIR"}, Case{"size=200k", "TMPDIR"});
    const ScratchFolder folder;
    const Finished run = inShell(folder,
                                 "mount -t tmpfs -o " + options +
                                     R"( none "$2" && TMPDIR=$2 "$0" check rps "$1" --unconfined)",
                                 {"unshare", "--map-root-user", "--mount"});
    CHECK(run.status == 2);
    CHECK_THAT(run.err, contains(cause));
    CHECK_THAT(run.out, !contains("does not build") && !contains("behaviour wrong"));
}

TEST_CASE("An old compiler and a blocked bubblewrap are named, with their remedies") {
    const ScratchFolder folder;
    fakeTool(folder, "g++", "echo 'g++: error: unrecognized command-line option'; exit 1");
    fakeTool(folder, "bwrap", "echo 'bwrap: setting up uid map: Permission denied'; exit 1");
    const Finished old = inShell(folder, R"(PATH=$2:$PATH "$0" check rps "$1" --unconfined)");
    CHECK(old.status == 2);
    CHECK_THAT(old.err, contains("g++ 12 or later"));
    const Finished blocked = inShell(folder, R"(PATH=$2:$PATH "$0" check rps "$1")");
    CHECK(blocked.status == 2);
    CHECK_THAT(blocked.err, contains("AppArmor") && !contains("Install bubblewrap"));
}

TEST_CASE("A compiler that is killed halfway costs one student no mark, and the others nothing") {
    const ScratchFolder folder;
    modelWith(folder.path() / "class/ann", GameId::Rps);
    modelWith(folder.path() / "class/bob", GameId::Rps);
    folder.write("class/bob/unlucky.h", "");
    fakeTool(folder, "g++", R"([ -e code/unlucky.h ] && kill -9 $$; exec /usr/bin/g++ "$@")");
    const Finished run =
        inShell(folder, R"(PATH=$2:$PATH "$0" check rps --class "$2/class" --csv --unconfined)");
    CHECK(run.status == 2);
    CHECK_THAT(run.out, contains("ann,pass") && contains("bob,unchecked"));
}

TEST_CASE("An interrupted class keeps its finished rows, and leaves nothing behind") {
    const ScratchFolder folder;
    for (const char* name : {"ann", "bob", "cy"}) {
        modelWith(folder.path() / "class" / name, GameId::Rps);
    }
    const Finished run = inShell(folder, R"(set -m; mkdir "$2/tmp"
        TMPDIR=$2/tmp "$0" check rps --class "$2/class" --csv --jobs 1 2>"$2/log" &
        until grep -q 1/3 "$2/log" || ! kill -0 $!; do sleep 0.02; done
        kill -INT $!; wait $!)");
    CHECK(run.status == 2);
    CHECK_THAT(run.out,
               contains("ann,pass") && contains("cy,unchecked") && contains("interrupted"));
    CHECK(std::filesystem::is_empty(folder.path() / "tmp"));
}

} // namespace glassbox::test
