#include "toolchain/web/own_names.h"

#include "base/words.h"
#include "probe/node.h"
#include "toolchain/code_text.h"
#include "toolchain/link_names.h"
#include "toolchain/web/guest/agreed.h"
#include "toolchain/web/missing_includes.h"

#include <algorithm>
#include <fmt/core.h>

namespace glassbox::toolchain {
namespace {

using PlacedTokens = std::vector<probe::Token>;

bool saysAny(const Diagnostic& error, std::initializer_list<std::string_view> signs) {
    return std::ranges::any_of(
        signs, [&](auto it) { return error.message.find(it) != std::string::npos; });
}

/// The name that an error says is both the program's and the library's. Empty if there is none.
std::string clashIn(const Diagnostic& error, const probe::Files& files) {
    if (!error.notesLibrary || error.path.empty()) {
        return "";
    }
    if (saysAny(error, {"' is ambiguous"})) {
        return error.notesOwnCode ? quotedIn(error.message, 0) : "";
    }
    const std::string& text = files.at(error.path);
    const PlacedTokens tokens = probe::tokensOf(text);
    const auto at = std::ranges::find(tokens, offsetOf(text, error.line, error.column),
                                      [](const probe::Token& it) { return it.span.begin; });
    if (at == tokens.end() || at == tokens.begin()) {
        return "";
    }
    const bool redeclares = saysAny(
        error, {"redefinition", "conflict", "differ only in their return type",
                "follows non-static", "previous declaration", "different language linkage"});
    const probe::Token& before = at[-1];
    const bool followsType = before.line == at->line && isName(before.text) &&
                             !isOneOf(before.text, {"return", "case", "else", "throw", "do"});
    const bool declaresMacro =
        (followsType || saysAny(error, {"expected identifier"})) &&
        std::ranges::count(error.notes, fmt::format("expanded from macro '{}'", at->text)) > 0;
    return redeclares || declaresMacro ? std::string(at->text) : "";
}

/// Whether the token plainly means something of the library's, as in `std::count` or `v.size()`.
bool belongsToLibrary(const PlacedTokens& tokens, std::size_t i, bool isMethodToo) {
    const auto back = [&](std::size_t count) { return count <= i ? tokens[i - count].text : ""; };
    if (back(1) == "::") {
        return isOneOf(back(2), {"std", "ios", "ios_base", "chrono", "ranges", "filesystem"}) ||
               (back(2) == ">" && isOneOf(back(0), {"min", "max"}));
    }
    const bool isCalled = i + 1 < tokens.size() && tokens[i + 1].text == "(";
    return isOneOf(back(1), {".", "->"}) && isCalled && !isMethodToo;
}

bool declares(const std::string& text, const std::string& name) {
    const LinkNames names = linkNamesIn(text);
    return names.defined.contains(name) || names.declared.contains(name);
}

} // namespace

bool OwnNames::add(const std::string& name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (name.size() < 2 || !std::ranges::all_of(name, probe::isWordLetter) || name == "main" ||
        name.find('$') != std::string::npos || clashes_.size() == letters.size() ||
        std::ranges::count(clashes_, name, &Clash::name) > 0) {
        return false;
    }
    clashes_.push_back({name, fmt::format("${}{}", letters[clashes_.size()], name.substr(2))});
    return true;
}

bool OwnNames::learnFrom(const std::vector<Diagnostic>& errors, const probe::Files& given) {
    bool learnt = false;
    for (const Diagnostic& error : errors) {
        const auto known = std::ranges::find(clashes_, quotedIn(error.message, 0), &Clash::name);
        if (known != clashes_.end() && error.message.starts_with("no member named")) {
            learnt = !std::exchange(known->isMethodToo, true) || learnt;
        }
        learnt = add(clashIn(error, given)) || learnt;
    }
    return learnt;
}

bool OwnNames::learnFrom(const probe::Tree& unit) {
    std::set<std::string> calledInLibrary;
    unit.root().walk([&](const probe::Node& node) {
        if (node.is("DeclRefExpr") && unit.declaration(node.target) == nullptr) {
            calledInLibrary.insert(node.name);
        }
    });
    bool learnt = false;
    std::set<std::string> redeclared;
    for (const probe::Node& node : unit.root().children) {
        if (!node.is("FunctionDecl") || node.isImplicit || !node.parentDeclContextId.empty()) {
            continue;
        }
        if (!node.previousDecl.empty() && unit.declaration(node.previousDecl) == nullptr) {
            redeclared.insert(node.name);
        }
        const bool replaces =
            redeclared.contains(node.name) && node.child("CompoundStmt") != nullptr;
        const bool loses = calledInLibrary.contains(node.name) &&
                           lacksInclude(node.name, layout_.preludeOf(unit.path()));
        learnt = ((replaces || loses) && add(node.name)) || learnt;
    }
    return learnt;
}

bool OwnNames::learnFromLinker(std::string_view messages) {
    constexpr std::string_view sign = "wasm-ld: error: symbol type mismatch: ";
    bool learnt = false;
    for (const std::string& line : split(messages, '\n')) {
        learnt = (line.starts_with(sign) && add(line.substr(sign.size()))) || learnt;
    }
    return learnt;
}

/// One unit may have a global `count`, while another calls the library's.
bool OwnNames::isOwnIn(const std::string& path, const std::string& name) const {
    const auto declaresIt = [&](const std::string& it) {
        return layout_.files().contains(it) && declares(layout_.files().at(it), name);
    };
    return std::ranges::any_of(layout_.reachedFrom(layout_.unitHolding(path)), declaresIt) ||
           std::ranges::none_of(layout_.files(), [&](auto& it) { return declaresIt(it.first); });
}

probe::Files OwnNames::appliedTo(const probe::Files& files, Spelling spelling) const {
    probe::Files result;
    for (const auto& [path, text] : files) {
        std::vector<Clash> clashes = clashes_;
        std::erase_if(clashes, [&, &in = path](const Clash& it) { return !isOwnIn(in, it.name); });
        const PlacedTokens tokens = probe::tokensOf(text);
        std::string& renamed = result[path];
        std::size_t copied = 0;
        bool inInclude = false;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            inInclude = tokens[i].inDirective && !tokens[i].startsDirective &&
                        (inInclude || tokens[i].text == "include");
            const auto clash = std::ranges::find(clashes, tokens[i].text, &Clash::name);
            if (clash != clashes.end() && !inInclude &&
                !belongsToLibrary(tokens, i, clash->isMethodToo)) {
                renamed.append(text, copied, tokens[i].span.begin - copied);
                renamed += spelling == Spelling::SameLength
                               ? clash->sameLength
                               : clash->name + std::string(guest::ownNameSuffix);
                copied = tokens[i].span.end;
            }
        }
        renamed.append(text, copied);
    }
    return result;
}

std::string OwnNames::restored(std::string text) const {
    for (const Clash& it : clashes_) {
        text = replaced(text, it.name + std::string(guest::ownNameSuffix), it.name);
    }
    for (const Clash& it : clashes_) {
        text = replaced(text, it.sameLength, it.name);
    }
    return text;
}

} // namespace glassbox::toolchain
