#include "check/sandbox.h"

#include "games/bad_input.h"
#include "games/words.h"
#include "lesson/files.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <poll.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace glassbox::check {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostOutput = 16 << 20;
constexpr int filterDescriptor = 3;

struct Descriptor {
    int number;

    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    ~Descriptor() { close(number); }
};

int fileHolding(std::string_view bytes) {
    const int file = memfd_create("glassbox", MFD_CLOEXEC);
    if (pwrite(file, bytes.data(), bytes.size(), 0) < 0) {
        throw BadInput("Cannot start a process: {}.", std::strerror(errno));
    }
    return file;
}

/// A seccomp filter that refuses new processes and threads, and memory that is not counted against
/// the process. A resource limit would not do: it does not bind root.
std::string noNewProcesses() {
#if defined(__x86_64__)
    constexpr unsigned architecture = AUDIT_ARCH_X86_64;
    const std::vector<unsigned> forks{SYS_fork, SYS_vfork};
#elif defined(__aarch64__)
    constexpr unsigned architecture = AUDIT_ARCH_AARCH64;
    const std::vector<unsigned> forks;
#endif
    constexpr unsigned firstX32Call = 0x40000000;
    const sock_filter refuse{BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EAGAIN};
    std::vector<sock_filter> filter{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, arch)},
                                    {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, architecture},
                                    refuse,
                                    {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                    {BPF_JMP | BPF_JGE | BPF_K, 0, 1, firstX32Call},
                                    refuse};
    std::vector<unsigned> calls{SYS_clone, SYS_clone3, SYS_unshare, SYS_memfd_create, SYS_shmget};
    calls.insert(calls.end(), forks.begin(), forks.end());
    for (unsigned call : calls) {
        filter.insert(filter.end(), {{BPF_JMP | BPF_JEQ | BPF_K, 0, 1, call}, refuse});
    }
    filter.push_back({BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW});
    return {reinterpret_cast<const char*>(filter.data()), filter.size() * sizeof(sock_filter)};
}

/// In a process group of its own, with nothing of ours but the three descriptors. 0 on failure.
pid_t spawn(std::vector<std::string> words, const fs::path& folder, int input, int output,
            int filter) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, filter, filterDescriptor);
    posix_spawn_file_actions_addclosefrom_np(&actions, filterDescriptor + 1);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (auto& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);
    const char* inherited = std::getenv("PATH");
    std::string path = fmt::format("PATH={}", inherited != nullptr ? inherited : "/usr/bin");
    std::string temporary = "TMPDIR=.";
    char* environment[] = {path.data(), temporary.data(), nullptr};

    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environment);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error == 0 ? child : 0;
}

/// Until the output ends or a limit is reached.
Ran collect(int from, const Command& command, const std::stop_token& stop) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(command.seconds);
    Ran ran{Ran::End::OutOfTime};
    std::size_t lineStart = 0;
    std::string block(1 << 16, '\0');
    while (std::chrono::steady_clock::now() < deadline && !stop.stop_requested()) {
        if (pollfd ready{from, POLLIN, 0}; poll(&ready, 1, 50) <= 0) {
            continue;
        }
        const ssize_t size = read(from, block.data(), block.size());
        if (size <= 0 || ran.output.size() > mostOutput) {
            ran.end = size <= 0 ? Ran::End::Succeeded : Ran::End::Flooded;
            break;
        }
        std::size_t end = ran.output.size();
        ran.output.append(block, 0, size);
        while (command.onLine && (end = ran.output.find('\n', end)) != std::string::npos) {
            command.onLine(std::string_view(ran.output).substr(lineStart, end - lineStart));
            lineStart = ++end;
        }
    }
    return ran;
}

} // namespace

Sandbox::Sandbox(Confinement confinement, std::stop_token stop)
    : confinement_(confinement), stop_(std::move(stop)) {
    std::string name = fs::temp_directory_path() / "glassbox-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw BadInput("Cannot make the folder {}: {}.", name, std::strerror(errno));
    }
    folder_ = name;
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    writeFile(folder_ / name, bytes, Durability::SurvivesKill);
}

std::vector<std::string> Sandbox::confined(const Command& command) const {
    std::vector<std::string> words{"prlimit",
                                   command.isTool ? "--as=2147483648" : "--as=536870912",
                                   command.isTool ? "--fsize=134217728" : "--fsize=1048576",
                                   "--core=0",
                                   "--nofile=256",
                                   fmt::format("--cpu={}", command.seconds + 1)};
    const auto add = [&](std::initializer_list<std::string> more) {
        words.insert(words.end(), more);
    };
    if (confinement_ == Confinement::Bubblewrap) {
        add({"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"});
        for (const char* folder :
             {"/usr", "/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
            // Compilers find their headers by way of /lib/.., so a link has to stay a link.
            fs::is_symlink(folder) ? add({"--symlink", fs::read_symlink(folder), folder})
                                   : add({"--ro-bind-try", folder, folder});
        }
        add({"--dev-bind", "/dev/null", "/dev/null", "--dev-bind", "/dev/urandom", "/dev/urandom",
             command.isTool ? "--bind" : "--ro-bind", folder_, "/submission", "--chdir",
             "/submission"});
        if (command.isTool) {
            add({"--ro-bind-try", probePath(), probePath()});
        } else {
            add({"--seccomp", std::to_string(filterDescriptor)});
        }
        add({"--remount-ro", "/", "--"});
    }
    words.insert(words.end(), command.words.begin(), command.words.end());
    return words;
}

Ran Sandbox::run(const Command& command) const {
    const Descriptor input(fileHolding(command.input));
    const Descriptor filter(fileHolding(noNewProcesses()));
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        throw BadInput("Cannot start a process: {}.", std::strerror(errno));
    }
    const Descriptor from(ends[0]);
    const pid_t child =
        spawn(confined(command), folder_, input.number, Descriptor(ends[1]).number, filter.number);
    if (child == 0) {
        return {Ran::End::Failed, "prlimit, from util-linux, is missing"};
    }
    Ran ran = collect(from.number, command, stop_);
    // A program that has closed its output has a moment more to exit.
    siginfo_t exited{};
    for (int waits = 0; ran.end == Ran::End::Succeeded && waits < 2000 && exited.si_pid == 0;
         ++waits) {
        waitid(P_PID, child, &exited, WEXITED | WNOHANG | WNOWAIT);
        poll(nullptr, 0, exited.si_pid == 0 ? 1 : 0);
    }
    kill(-child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    if (ran.end == Ran::End::Succeeded && status != 0) {
        ran.end = Ran::End::Failed;
    }
    return ran;
}

fs::path probePath() {
    return fs::read_symlink("/proc/self/exe").parent_path() / "glassbox-probe";
}

void requireTools(Confinement confinement) {
    const Sandbox sandbox(confinement);
    if (const Ran ran = sandbox.run({{"/usr/bin/true"}}); ran.end != Ran::End::Succeeded) {
        throw BadInput(
            "Students' code cannot be confined here ({}). Install bubblewrap, or, for code "
            "that you trust, pass --unconfined.",
            trimmed(ran.output));
    }
    if (sandbox.run({{"g++", "--version"}, true}).end != Ran::End::Succeeded) {
        throw BadInput(
            "Checking needs the compiler g++. On Debian or Ubuntu: sudo apt install g++");
    }
    sandbox.write("trial.cpp", "#include <cstddef>\nint main() {}\n");
    if (const Ran ran = sandbox.run({{probePath(), "instrument", "out", "trial.cpp"}, true});
        ran.end != Ran::End::Succeeded) {
        throw BadInput("glassbox-probe cannot read C++ here ({}). On Debian or Ubuntu: sudo apt "
                       "install libclang-dev",
                       trimmed(ran.output));
    }
}

} // namespace glassbox::check
