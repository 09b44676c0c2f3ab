#include "probe/instrument/instrument.h"

#include "probe/instrument/function.h"
#include "probe/instrument/routing.h"
#include "trace/bytes.h"

#include <algorithm>
#include <filesystem>
#include <fmt/core.h>

namespace glassbox::probe {
namespace {

const std::string rootFile = "program.gb.cpp";

std::string baseName(const std::string& path) {
    return std::filesystem::path(path).filename();
}

std::string literal(std::string_view bytes) {
    std::string text = "\"";
    for (char byte : bytes) {
        text += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
    }
    return text + '"';
}

/// All the files as one, since one parse of the standard library takes most of a second.
std::string rootText(const Job& job) {
    std::string text = "#define main unusedMain\n";
    for (const auto& file : job.files) {
        text += &file == &job.files.back() ? "#undef main\n" : "";
        text += "#include \"" + std::filesystem::absolute(file).string() + "\"\n";
    }
    return text;
}

class ProgramRewriter {
public:
    explicit ProgramRewriter(const Job& job)
        : job_(job), unit_(rootFile, job.compilerFlags, rootText(job)) {
        if (const auto error = unit_.firstError()) {
            throw std::runtime_error(*error);
        }
    }

    Instrumented rewrite() {
        auto declarations = unit_.root().children();
        std::erase_if(declarations,
                      [](const Node& it) { return it.inSystemHeader() || it.file().empty(); });
        for (const Node& node : declarations) {
            if (node.is(CXCursor_MacroExpansion) && !standsForOneValue(node.referenced())) {
                sourceOf(node.file()).addMacroUse(node.span());
            } else if (node.is(CXCursor_InclusionDirective)) {
                includes_[node.file()].push_back(node);
            } else if (node.is(CXCursor_VarDecl) && node.isDefinition()) {
                global(node);
            }
        }
        for (const Node& node : declarations) {
            findFunctions(node);
        }
        for (const auto& [function, body] : functions_) {
            FunctionRewriter(catalog_, sourceOf(function.file()), function).rewrite(body);
        }
        const std::string program = inlined(rootFile);
        return {assemble(program), catalog_.reports};
    }

private:
    Source& sourceOf(const std::string& path) {
        auto& files = catalog_.listing.files;
        const bool root = path == rootFile;
        const auto [entry, added] = sources_.try_emplace(
            path, unit_, path, root ? trace::none : static_cast<Id>(files.size()));
        if (added && !root) {
            files.push_back({baseName(path), std::string(entry->second.text())});
            routeLibraryNames(unit_, entry->second);
        }
        return entry->second;
    }

    /// A macro for a literal, or NULL; `main` is the root's own.
    bool standsForOneValue(const Node& macro) const {
        const auto tokens = unit_.tokens(macro);
        const bool oneToken = tokens.size() == 2 || (tokens.size() == 3 && tokens[1].text == "-");
        return macro.name() == "NULL" || macro.name() == "main" ||
               (oneToken && tokens.back().text.find_first_of("0123456789'\"") == 0);
    }

    void global(const Node& node) {
        if (const Id id = catalog_.addVariable(node, trace::none);
            id != trace::none &&
            Node{clang_getCursorSemanticParent(node.cursor)}.is(CXCursor_TranslationUnit)) {
            globals_ += declaring(node, id, true) + ";\n";
        }
    }

    void findFunctions(const Node& node) {
        switch (node.kind()) {
        case CXCursor_Namespace:
        case CXCursor_StructDecl:
        case CXCursor_ClassDecl:
            for (const Node& member : node.children()) {
                findFunctions(member);
            }
            break;
        case CXCursor_FunctionTemplate:
        case CXCursor_ClassTemplate:
            catalog_.report(sourceOf(node.file()), node.line(), "a template");
            break;
        case CXCursor_FunctionDecl:
        case CXCursor_CXXMethod:
        case CXCursor_Constructor:
        case CXCursor_Destructor:
            if (const auto parts = node.children();
                node.isDefinition() && !parts.empty() && parts.back().is(CXCursor_CompoundStmt)) {
                considerFunction(node, parts.back());
            }
            break;
        default: break;
        }
    }

    void considerFunction(const Node& function, const Node& body) {
        Source& source = sourceOf(function.file());
        const Span head{function.span().begin, body.span().begin};
        if (source.hasToken(head, "constexpr") || source.hasToken(head, "consteval") ||
            source.text()[head.end] != '{' || source.text()[body.span().end - 1] != '}') {
            catalog_.report(source, function.line(), "a constexpr function, or one from a macro");
            return;
        }
        // Ending a run throws, which these must not.
        const bool mustNotThrow =
            function.is(CXCursor_Destructor) || source.hasToken(head, "noexcept");
        if (mustNotThrow) {
            catalog_.report(source, function.line(), "a destructor or a noexcept function");
        }
        if (mustNotThrow || std::ranges::count(job_.opaqueFiles, baseName(source.path())) > 0) {
            source.insert(head.end + 1, " gb_::Quiet gb_quiet;");
            return;
        }
        catalog_.hooked.insert(take(clang_getCursorUSR(function.cursor)));
        functions_.emplace_back(function, body);
        if (function.name() == "main") {
            mainArguments_ = function.arguments().empty() ? "" : "1, arguments";
        }
    }

    std::string opening() const { return "namespace glassbox::programs::" + job_.name + " {\n"; }

    /// The file with its own headers in place, and the standard ones outside the namespace.
    std::string inlined(const std::string& path) {
        if (!inlinedFiles_.insert(path).second) {
            return "";
        }
        Source& source = sourceOf(path);
        const auto lineMark = [&](unsigned line) {
            return fmt::format("\n#line {} {}\n", line, literal(baseName(path)));
        };
        for (const Node& include : includes_[path]) {
            const std::string header = include.includedFile();
            const std::string text =
                unit_.isSystemHeader(header)
                    ? "}\n" + std::string(source.text(include.span())) + "\n" + opening()
                    : inlined(header);
            source.replace(include.span(), text + lineMark(include.line()));
        }
        return lineMark(1) + source.rewritten() + "\n";
    }

    std::string assemble(const std::string& program) {
        trace::Listing& listing = catalog_.listing;
        if (listing.functionNamed("main") == trace::none) {
            throw std::runtime_error("the program has no main function");
        }
        if (!job_.keepText) {
            std::ranges::for_each(listing.files, [](auto& file) { file.text.clear(); });
            std::ranges::for_each(listing.sites, [](auto& site) {
                site.text = {};
                site.operands.clear();
            });
        }
        std::string describers;
        for (const auto& list : catalog_.lists) {
            describers += "gb_::describe<" + list + ">, ";
        }
        const std::string bytes = trace::bytesOf(listing);
        return fmt::format(R"(#include "trace/hooks.h"
namespace gb_ = glassbox::hooks;
{0}}}
using namespace glassbox::programs::{1};
{0}{2}
const glassbox::trace::Describer gb_describers[] = {{{3}nullptr}};
extern const glassbox::trace::Program gb_program;
const glassbox::trace::Program gb_program{{{{{4}, {5}}}, gb_describers, [] {{ {6} }}, [] {{
    char name[] = "program";
    [[maybe_unused]] char* arguments[] = {{name, nullptr}};
    main({7});
}}}};
}}
)",
                           opening(), job_.name, program, describers, literal(bytes), bytes.size(),
                           globals_, mainArguments_);
    }

    const Job& job_;
    Unit unit_;
    Catalog catalog_;
    std::map<std::string, Source> sources_;
    std::map<std::string, std::vector<Node>> includes_;
    std::set<std::string> inlinedFiles_;
    std::vector<std::pair<Node, Node>> functions_;
    std::string globals_;
    std::string mainArguments_;
};

} // namespace

Instrumented instrument(const Job& job) {
    return ProgramRewriter(job).rewrite();
}

} // namespace glassbox::probe
