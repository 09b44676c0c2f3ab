#include "check/machine.h"

#include "base/words.h"

#include <algorithm>

namespace glassbox::check {
namespace {

constexpr const char* knownProgram = R"(#include <cstdio>
template <class T> concept Small = sizeof(T) < 16;
int main() { Small auto* number = new int(42); std::printf("%d", *number); }
)";

constexpr const char* anotherFolder = "Set TMPDIR to another folder.";

bool mentionsAny(const Ran& ran, std::initializer_list<const char*> signs) {
    return std::ranges::any_of(
        signs, [&](const char* sign) { return ran.output.find(sign) != std::string::npos; });
}

std::string_view excerptOf(const Ran& ran) {
    return trimmed(std::string_view(ran.output).substr(0, 300));
}

std::string remedyForConfinement(const Ran& ran) {
    if (mentionsAny(ran, {"failed to execute bwrap"})) {
        return "Install bubblewrap: sudo apt install bubblewrap";
    }
    // bubblewrap gets its namespaces, and is then refused each right within them.
    if (mentionsAny(ran, {"RTM_NEWADDR", "uid map"})) {
        return "AppArmor blocks bubblewrap, as it does on Ubuntu 24.04. To allow it:\n"
               "  sudo apt install apparmor-profiles\n"
               "  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict "
               "/etc/apparmor.d/\n"
               "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
    }
    return "bubblewrap needs user namespaces, which containers often switch off.";
}

} // namespace

void rejectMachineFaults(const Ran& ran) {
    if (mentionsAny(ran, {"No space left on device", "Disk quota exceeded"})) {
        throw MachineFault("The temporary folder {} is full. {}",
                           std::filesystem::temp_directory_path().string(), anotherFolder);
    }
    if (ran.end == Ran::End::Killed || ran.output.starts_with("bwrap: ") ||
        ran.output.starts_with("prlimit: ") ||
        mentionsAny(ran, {"Killed signal", "Input/output error", "Resource temporarily"})) {
        throw MachineFault("This machine stopped a process, perhaps for lack of memory. {}",
                           excerptOf(ran));
    }
}

void requireTools(Confinement confinement) {
    const Sandbox sandbox(confinement);
    if (const Ran ran = sandbox.run({{"/usr/bin/true"}}); ran.end != Ran::End::Succeeded) {
        throw MachineFault("Code cannot be confined here ({}). {}\nFor code that you trust, "
                           "--unconfined does without.",
                           excerptOf(ran), remedyForConfinement(ran));
    }
    sandbox.write("known.cpp", knownProgram);
    if (const Ran ran = sandbox.run(
            {{"g++", "-std=gnu++20", "-ftrivial-auto-var-init=pattern", "-o", "known", "known.cpp"},
             true});
        ran.end != Ran::End::Succeeded) {
        if (!mentionsAny(ran, {"execvp g++", "failed to execute g++"})) {
            rejectMachineFaults(ran);
        }
        throw MachineFault("Checking needs g++ 12 or later, and this machine cannot build a known "
                           "program ({}). On Debian or Ubuntu: sudo apt install g++",
                           excerptOf(ran));
    }
    if (const Ran ran = sandbox.run({{"./known"}}); ran.output != "42") {
        throw MachineFault("Programs cannot run in {} ({}). It may be mounted noexec. {}",
                           sandbox.folder().parent_path().string(), excerptOf(ran), anotherFolder);
    }
    sandbox.write("trial.cpp", "#include <cstddef>\nint main() {}\n");
    if (const Ran ran = sandbox.run({{probePath(), "instrument", "out", "trial.cpp"}, true});
        ran.end != Ran::End::Succeeded) {
        rejectMachineFaults(ran);
        throw MachineFault("glassbox-probe cannot read C++ here ({}). On Debian or Ubuntu: sudo "
                           "apt install libclang-dev",
                           excerptOf(ran));
    }
}

} // namespace glassbox::check
