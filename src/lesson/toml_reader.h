// Takes values from a lesson's TOML tables, with keys in any letter case, and keeps track of the
// line to blame. What throws BadInput gives the reason alone.
#pragma once

#include "base/bad_input.h"
#include "base/words.h"
#include "lesson/lesson_file.h"

#include <set>
#include <toml++/toml.h>

namespace glassbox::lesson {

class TomlReader {
public:
    explicit TomlReader(std::string fileName) : fileName_(std::move(fileName)) {}

    /// Also makes it the place that an error is reported at.
    const toml::node* find(const toml::table& table, std::string_view key) {
        for (const auto& [name, node] : table) {
            if (lowered(name.str()) == key) {
                line_ = node.source().begin.line;
                return &node;
            }
        }
        line_ = std::max<std::size_t>(1, table.source().begin.line);
        return nullptr;
    }

    template <class T>
    std::optional<T> get(const toml::table& table, std::string_view key, const char* expected) {
        const toml::node* node = find(table, key);
        if (node != nullptr && !node->is<T>()) {
            throw BadInput("`{}` must be {}.", key, expected);
        }
        return node == nullptr ? std::nullopt : node->value<T>();
    }

    std::optional<std::string> text(const toml::table& table, std::string_view key) {
        auto value = get<std::string>(table, key, "text in quotes");
        if (value) {
            std::erase(*value, '\r');
            checkNoteText(*value);
        }
        return value;
    }

    bool flag(const toml::table& table, std::string_view key) {
        return get<bool>(table, key, "true or false").value_or(false);
    }

    std::optional<std::size_t> number(const toml::table& table, std::string_view key,
                                      std::int64_t least, std::size_t most) {
        const auto value = get<std::int64_t>(table, key, "a whole number");
        if (value && (*value < least || *value > static_cast<std::int64_t>(most))) {
            throw BadInput("`{}` is {}, but here it must be from {} to {}.", key, *value, least,
                           most);
        }
        return value;
    }

    /// One value counts as a list of one.
    std::vector<const toml::node*> list(const toml::table& table, std::string_view key) {
        std::vector<const toml::node*> items;
        if (const toml::node* node = find(table, key); node != nullptr && node->is_array()) {
            for (const toml::node& item : *node->as_array()) {
                items.push_back(&item);
            }
        } else if (node != nullptr) {
            items.push_back(node);
        }
        return items;
    }

    const toml::table& section(const toml::node& node, std::string_view key) {
        line_ = node.source().begin.line;
        if (!node.is_table()) {
            throw BadInput("Start each {0} with a line [[{0}]].", key);
        }
        return *node.as_table();
    }

    void expectKeys(const toml::table& table, const std::vector<std::string>& known) {
        hint_.clear();
        std::set<std::string> seen;
        for (const auto& [key, node] : table) {
            line_ = key.source().begin.line;
            checkNoteText(key.str());
            if (!seen.insert(lowered(key.str())).second) {
                throw BadInput("`{}` is given twice.", key.str());
            }
            if (std::ranges::count(known, lowered(key.str())) == 0 &&
                warnings_.size() < mostWarnings) {
                const std::string guess = fmt::format("`{}` is not a key here. Did you mean `{}`?",
                                                      key.str(), nearest(key.str(), known));
                warn(guess);
                hint_ = " " + guess;
                hasUnknownKeys_ = true;
            }
        }
    }

    void warn(const std::string& message) {
        warnings_.push_back(fmt::format("{}:{}: {}", fileName_, line_, message));
    }

    template <std::size_t count>
    std::size_t oneOf(const std::string& word, const std::array<const char*, count>& names) {
        checkNoteText(word);
        const auto found = std::ranges::find(names, lowered(trimmed(word)));
        if (found == names.end()) {
            const std::vector<std::string> all(names.begin(), names.end());
            throw BadInput("\"{}\" is not {}.", word, alternatives(all));
        }
        return found - names.begin();
    }

protected:
    static constexpr std::size_t mostWarnings = 20;

    std::string fileName_;
    std::size_t line_ = 1;
    std::string hint_; ///< A misspelt key, which may be the real cause of an error.
    std::vector<std::string> warnings_;
    bool hasUnknownKeys_ = false;
};

} // namespace glassbox::lesson
