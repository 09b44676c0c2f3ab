#include "toolchain/native/process_runner.h"

#include "base/words.h"
#include "toolchain/guest/handover.h"
#include "toolchain/native/machine.h"
#include "trace/bytes.h"

namespace glassbox::toolchain {
namespace {

/// Reads the sections of guest/handover.h. Throws std::runtime_error where they are cut short.
class SectionReader {
public:
    explicit SectionReader(const MemoryFile& file) : file_(file), size_(file.size()) {}

    bool atEnd() const { return offset_ == size_; }

    /// Straight into a string or a table of plain rows.
    template <class Rows>
    void read(Rows& rows) {
        guest::SectionSize bytes = 0;
        take(&bytes, sizeof bytes);
        require(bytes <= size_ - offset_ && bytes % sizeof rows[0] == 0);
        rows.resize(bytes / sizeof rows[0]);
        take(rows.data(), bytes);
    }

private:
    static void require(bool condition) {
        if (!condition) {
            throw std::runtime_error("The recording is cut short.");
        }
    }

    void take(void* into, std::size_t bytes) {
        require(bytes <= size_ - offset_);
        file_.read(offset_, {static_cast<char*>(into), bytes});
        offset_ += bytes;
    }

    const MemoryFile& file_;
    std::size_t size_;
    std::size_t offset_ = 0;
};

std::optional<trace::Recording> recordingIn(const MemoryFile& file) {
    SectionReader reader(file);
    std::optional<trace::Recording> whole;
    try {
        std::string bytes;
        reader.read(bytes);
        trace::Recording recording = trace::recordingFrom(bytes);
        guest::forEachLargeTable(recording, [&](auto& rows) { reader.read(rows); });
        whole = std::move(recording);
        while (!reader.atEnd() && whole->filesWritten.size() < guest::mostFiles) {
            trace::SourceFile written;
            reader.read(written.name);
            reader.read(written.text);
            whole->filesWritten.push_back(std::move(written));
        }
    } catch (const MachineFault&) {
        throw;
    } catch (const std::runtime_error&) { // The files come last, and the run can do without them.
    }
    return whole && trace::isSound(*whole) ? std::move(whole) : std::nullopt;
}

void requireSmallFiles(const trace::Script& script) {
    std::size_t bytes = 0;
    for (const trace::SourceFile& file : script.files) {
        bytes += file.text.size();
    }
    if (bytes > guest::mostBytesOfFiles || script.files.size() > guest::mostFiles) {
        throw BadInput("A program can have at most {} data files, of {} MiB in all.",
                       guest::mostFiles, guest::mostBytesOfFiles >> 20);
    }
}

} // namespace

ProcessRunner::ProcessRunner(std::unique_ptr<const Sandbox> sandbox, std::string program,
                             const trace::Listing& listing)
    : sandbox_(std::move(sandbox)), program_(std::move(program)), listing_(bytesOf(listing)) {}

trace::Recording ProcessRunner::run(const trace::Script& script,
                                    const std::stop_token& stop) const {
    requireSmallFiles(script);
    const MemoryFile product;
    const CommandResult result =
        sandbox_->run({.words = {"../" + program_},
                       .role = Role::RecordedRun,
                       .seconds = 2 * guest::secondsFor(script) + 5,
                       .input = guest::asSection(listing_) + guest::asSection(bytesOf(script)),
                       .product = &product},
                      stop);
    if (auto recording = recordingIn(product)) {
        return std::move(*recording);
    }
    if (neverStarted(result)) {
        requireTools(sandbox_->confinement());
    }
    rejectMachineFaults(result);
    if (result.end != CommandResult::End::Failed && !result.succeeded()) {
        throw BadInput("The program did not finish, and was stopped before it could be recorded.");
    }
    throw BadInput("The program crashed too badly to be recorded. It may write far outside an "
                   "array, or have arrays too large for memory.");
}

} // namespace glassbox::toolchain
