#include "trace/memory.h"

#include <algorithm>
#include <cstring>

namespace glassbox::trace {
namespace {

template <class T>
T load(const char* address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

template <class Byte, class Short, class Int>
std::int64_t integerAt(const char* address, std::size_t size) {
    switch (size) {
    case 1: return load<Byte>(address);
    case 2: return load<Short>(address);
    case 4: return load<Int>(address);
    default: return load<std::int64_t>(address);
    }
}

/// Whether declaring it without an initialiser already gives it a value.
bool constructsItself(Kind kind) {
    return kind == Kind::Text || kind == Kind::List || kind == Kind::Opaque;
}

constexpr std::size_t longestText = 500;

} // namespace

Memory::Memory(Recording& run, const Describer* describers) : run_(run), describers_(describers) {
    const auto& types = run.listing.types;
    for (const Type& type : types) {
        std::vector<Leaf> leaves;
        const auto add = [&](Id part, std::uint32_t offset) {
            for (Leaf leaf : leaves_[part]) {
                leaves.push_back({leaf.offset + offset, leaf.type});
            }
        };
        for (std::uint32_t i = 0; i < type.length; ++i) {
            add(type.element, i * types[type.element].size);
        }
        for (const Field& field : type.fields) {
            add(field.type, field.offset);
        }
        if (leaves.empty()) {
            leaves.push_back({0, &type});
        }
        leaves_.push_back(std::move(leaves));
    }
}

void Memory::leaveScopes(std::size_t height, Id site) {
    while (live_.size() > height &&
           (site <= live_.back().variable->declaredAt || site > live_.back().variable->lastSite)) {
        live_.pop_back();
    }
    structsRead_.clear();
}

const Memory::Live* Memory::ownerOf(const void* address) const {
    for (auto live = live_.rbegin(); live != live_.rend(); ++live) {
        if (reinterpret_cast<std::uintptr_t>(address) -
                reinterpret_cast<std::uintptr_t>(live->address) <
            live->size) {
            return &*live;
        }
    }
    return nullptr;
}

Memory::Cells Memory::cellsAt(const void* address, std::size_t size) const {
    const Live* owner = ownerOf(address);
    if (owner == nullptr) {
        return {};
    }
    const auto& leaves = leaves_[owner->type];
    const std::size_t offset = static_cast<const char*>(address) - owner->address;
    const auto first = std::partition_point(leaves.begin(), leaves.end(),
                                            [&](Leaf leaf) { return leaf.offset < offset; });
    const auto last =
        std::find_if(first, leaves.end(), [&](Leaf leaf) { return leaf.offset - offset >= size; });
    return {owner, static_cast<Id>(first - leaves.begin()), static_cast<Id>(last - first)};
}

std::optional<Memory::ArrayInfo> Memory::arrayAt(const void* address, std::size_t mostBytes) const {
    const Live* owner = ownerOf(address);
    if (owner == nullptr) {
        return std::nullopt;
    }
    std::size_t offset = static_cast<const char*>(address) - owner->address;
    for (Id id = owner->type;;) {
        const Type& type = run_.listing.types[id];
        if (type.kind == Kind::Array) {
            if (offset == 0 && type.size <= mostBytes) {
                return ArrayInfo{owner->firstCell + cellsAt(address, 1).first, id};
            }
            id = type.element;
            offset %= run_.listing.types[id].size;
            continue;
        }
        const auto field = std::find_if(type.fields.rbegin(), type.fields.rend(),
                                        [&](const Field& it) { return it.offset <= offset; });
        if (field == type.fields.rend()) {
            return std::nullopt;
        }
        id = field->type;
        offset -= field->offset;
    }
}

std::int64_t Memory::bitsAt(const char* address, const Type& type, const Shadow& last) {
    const auto intern = [&](std::string_view text) {
        text = text.substr(0, longestText);
        if (last.hasValue && run_.texts[last.bits] == text) {
            return last.bits;
        }
        run_.texts.emplace_back(text);
        return static_cast<std::int64_t>(run_.texts.size() - 1);
    };
    switch (type.kind) {
    case Kind::Signed:
    case Kind::Char: return integerAt<std::int8_t, std::int16_t, std::int32_t>(address, type.size);
    case Kind::Unsigned:
    case Kind::Bool:
        return integerAt<std::uint8_t, std::uint16_t, std::uint32_t>(address, type.size);
    case Kind::Real:
        return std::bit_cast<std::int64_t>(type.size == sizeof(float) ? double{load<float>(address)}
                                                                      : load<double>(address));
    case Kind::Text: return intern(*reinterpret_cast<const std::string*>(address));
    case Kind::List: return intern(describers_[type.element](address));
    case Kind::Pointer: {
        const auto* target = load<const void*>(address);
        const Cells cells = cellsAt(target, 1);
        return cells.count > 0     ? std::int64_t{cells.owner->firstCell + cells.first}
               : target == nullptr ? Value::nullPointer
                                   : Value::foreignPointer;
    }
    default: return 0;
    }
}

void Memory::store(const Live& owner, Id index, bool evenIfSame) {
    const Leaf leaf = leaves_[owner.type][index];
    const CellId cell = owner.firstCell + index;
    Shadow& shadow = shadows_[cell];
    const std::int64_t bits = bitsAt(owner.address + leaf.offset, *leaf.type, shadow);
    if (evenIfSame || !shadow.hasValue || bits != shadow.bits) {
        shadow = {bits, true};
        run_.events.push_back({bits, cell, Action::Write, leaf.type->kind});
    }
}

/// A struct that this statement read, and that the cells now equal wherever it has a value.
CellId Memory::sourceOf(const Cells& copy) {
    const auto matches = [&](std::pair<CellId, Id> source) {
        for (Id i = 0; i < copy.count && source.second == copy.count; ++i) {
            const Leaf leaf = leaves_[copy.owner->type][copy.first + i];
            const Shadow& shadow = shadows_[source.first + i];
            if (shadow.hasValue && !constructsItself(leaf.type->kind) &&
                shadow.bits != bitsAt(copy.owner->address + leaf.offset, *leaf.type, shadow)) {
                return false;
            }
        }
        return source.second == copy.count;
    };
    const auto found = std::find_if(structsRead_.begin(), structsRead_.end(), matches);
    if (found == structsRead_.end()) {
        return none;
    }
    const CellId source = found->first;
    structsRead_.erase(found);
    return source;
}

void Memory::fill(const Cells& cells, CellId source) {
    for (Id i = 0; i < cells.count; ++i) {
        const CellId cell = cells.owner->firstCell + cells.first + i;
        if (source == none || shadows_[source + i].hasValue) {
            store(*cells.owner, cells.first + i, true);
        } else if (shadows_[cell].hasValue) {
            shadows_[cell] = {};
            run_.events.push_back({0, cell, Action::Erase});
        }
    }
}

void Memory::declare(Id id, Id frame, const void* address, bool hasValue) {
    const Variable& variable = run_.listing.variables[id];
    const auto& types = run_.listing.types;
    Object object{id,
                  variable.type,
                  frame,
                  newestObject(),
                  static_cast<StepId>(run_.steps.size() - 1),
                  run_.cellCount};
    if (variable.storage == Storage::ArrayParameter) {
        auto array = arrayAt(address, SIZE_MAX);
        while (array && types[types[array->type].element].size > types[variable.type].size) {
            array = arrayAt(address, types[array->type].size - 1);
        }
        if (!array) {
            return;
        }
        object.alias = true;
        object.type = array->type;
        object.firstCell = array->firstCell;
    } else if (variable.storage == Storage::Reference) {
        const Cells target = cellsAt(address, types[variable.type].size);
        object.alias = target.count == types[variable.type].cells;
        object.firstCell = object.alias ? target.owner->firstCell + target.first : run_.cellCount;
    }

    const Type& type = types[object.type];
    live_.push_back({static_cast<const char*>(address), object.alias ? 0 : type.size,
                     static_cast<Id>(run_.objects.size()), object.type, object.firstCell,
                     &variable});
    if (!object.alias) {
        run_.cellCount += type.cells;
        shadows_.resize(run_.cellCount);
        const Cells cells{&live_.back(), 0, type.cells};
        if (hasValue) {
            object.copyOf = type.kind == Kind::Struct ? sourceOf(cells) : none;
            fill(cells, object.copyOf);
        }
        for (Id i = 0; i < type.cells && !hasValue; ++i) {
            if (constructsItself(leaves_[object.type][i].type->kind)) {
                store(live_.back(), i, true);
            }
        }
    }
    run_.objects.push_back(object);
}

void Memory::read(const void* address, std::size_t size) {
    const Cells cells = cellsAt(address, size);
    if (cells.count == 1) {
        run_.events.push_back({0, cells.owner->firstCell + cells.first, Action::Read});
    } else if (cells.count > 1) {
        structsRead_.emplace_back(cells.owner->firstCell + cells.first, cells.count);
    }
}

void Memory::wrote(const void* address, std::size_t size) {
    const Cells cells = cellsAt(address, size);
    fill(cells, cells.count > 1 ? sourceOf(cells) : none);
}

void Memory::lend(const void* address) {
    const Cells cells = cellsAt(address, SIZE_MAX);
    for (Id i = 0; i < cells.count; ++i) {
        shadows_[cells.owner->firstCell + cells.first + i].lent = true;
    }
}

void Memory::compare() {
    for (const Live& live : live_) {
        if (live.size == 0 || live.variable->storage == Storage::Constant) {
            continue;
        }
        for (Id i = 0; i < leaves_[live.type].size(); ++i) {
            if (const Shadow& it = shadows_[live.firstCell + i]; it.hasValue || it.lent) {
                store(live, i, false);
            }
        }
    }
}

void Memory::set(Id variable, Id cell, int value) {
    const auto live = std::find_if(live_.rbegin(), live_.rend(), [&](const Live& it) {
        return run_.objects[it.object].variable == variable;
    });
    if (live == live_.rend()) {
        return;
    }
    const Leaf leaf = leaves_[live->type].at(cell);
    char* address = const_cast<char*>(live->address) + leaf.offset;
    if (leaf.type->kind == Kind::Char) {
        *address = static_cast<char>(value);
    } else {
        std::memcpy(address, &value, sizeof value);
    }
    store(*live, cell, true);
}

} // namespace glassbox::trace
