// The errors in what g++, clang and the GNU linker print.
#pragma once

#include "probe/files.h"
#include "toolchain/toolchain.h"

namespace glassbox::toolchain {

struct Diagnostic {
    /// The nearest place in the user's files. Empty, with line 0, if it has none.
    std::string path;
    unsigned line = 0;
    unsigned column = 0;
    std::string message;
    std::vector<std::string> notes;
    bool fromLinker = false;
    /// Whether any note points into the user's files, and whether any points elsewhere.
    bool notesOwnCode = false;
    bool notesLibrary = false;
};

std::vector<Diagnostic> errorsIn(std::string_view output, const probe::Files& files);

/// What a beginner should do about one of g++'s errors. Empty if it is not a common one.
std::string explanationOf(const Diagnostic& error, const probe::Files& files);

/// A missing `;` is noticed only at the next word. This moves the error back to where it belongs.
Diagnostic atItsCause(Diagnostic error, const probe::Files& files);

/// Whether the code compiled, and the linker then found that something is not defined.
bool lacksDefinition(const CompileError& error);
/// The first such name, without its parameters. Empty for any other error.
std::string undefinedNameIn(const CompileError& error);

/// The start of a tool's output, short enough for a message.
std::string_view excerptOf(std::string_view output);

/// What a message has between quotes, counted from 0. Empty if there are not so many.
std::string quotedIn(std::string_view message, std::size_t index);

/// Gives another compiler's error as g++ would word and place it.
using Rewording = Diagnostic (*)(Diagnostic error, const probe::Files& files);

/// The first error in a compiler's output, in the user's terms. Nothing if it names none.
std::optional<CompileError> firstErrorIn(std::string_view output, const probe::Files& files,
                                         Rewording asGcc = nullptr);

} // namespace glassbox::toolchain
