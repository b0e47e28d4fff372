// Tiled's two notations, XML and JSON.
#pragma once

#include "core/formats/element.h"
#include "core/formats/tiled/seal.h"
#include "core/world/geometry.h"

#include <fmt/format.h>

#include <charconv>
#include <functional>
#include <utility>
#include <variant>

namespace warren {

using TextSink = std::function<void(std::string_view)>;

/// A number or a flag, as JSON has it.
struct TiledLiteral {
    std::string text;
};

/// An attribute in TMX, and a key in JSON.
struct TiledField {
    std::string_view name;
    std::variant<int, bool, std::string, TiledLiteral> value;
};

using TiledFields = std::vector<TiledField>;

/// Writes both notations from one series of calls, as they come, since a map can be as large as the memory.
class TiledWriter {
public:
    TiledWriter(const TextSink& file, bool asXml) : file_(file), asXml_(asXml)
    {
        text_ = asXml ? R"(<?xml version="1.0" encoding="UTF-8"?>)" : "";
    }

    bool asXml() const { return asXml_; }

    TiledFields withJsonKeys(TiledFields fields, const TiledFields& more) const
    {
        if (!asXml_)
            fields.insert(fields.end(), more.begin(), more.end());
        return fields;
    }

    /// In JSON, it goes in its parent's array of the name `list`, or with none under its tag.
    void open(std::string_view tag, std::string_view list, const TiledFields& fields)
    {
        if (!open_.empty())
            beginChild(list.empty() ? tag : list, list.empty());
        if (asXml_ || !open_.empty())
            text_.append(1, '\n').append(open_.size(), ' ');
        text_.append(asXml_ ? "<" : "{").append(asXml_ ? tag : "");
        for (const TiledField& field : fields) {
            if (asXml_)
                text_.append(" ").append(field.name).append("=");
            else
                text_.append(&field == fields.data() ? "\"" : ", \"").append(field.name).append("\": ");
            std::visit([this](const auto& value) { addValue(value); }, field.value);
        }
        open_.push_back({tag});
    }

    void close()
    {
        const Open last = open_.back();
        open_.pop_back();
        if (!asXml_)
            text_.append(last.list.empty() ? "" : "]").append(open_.empty() ? "" : "}");
        else if (last.list.empty())
            text_ += "/>";
        else
            text_.append(1, '\n').append(open_.size(), ' ').append("</").append(last.tag) += '>';
        sendIfFull();
    }

    /// A whole item of a list.
    void addJson(std::string_view list, std::string_view item)
    {
        beginChild(list);
        text_.append("\n ").append(item);
    }

    /// JSON has even an array with nothing in it.
    void beginList(std::string_view list)
    {
        Open& parent = open_.back();
        if (asXml_ || parent.list == list)
            return;
        text_.append(parent.list.empty() ? "" : "]").append(", \"").append(list).append("\": [");
        parent = {parent.tag, list};
    }

    void properties(const TiledFields& values)
    {
        if (asXml_)
            open("properties", "properties", {});
        for (const TiledField& field : values) {
            open(
                "property", "properties",
                {{"name", std::string(field.name)}, {"type", typeOfProperty(field)}, {"value", field.value}});
            close();
        }
        if (asXml_)
            close();
    }

    template <class GidAt>
    void tiles(Size size, GidAt gidAt)
    {
        if (asXml_)
            open("data", "data", {{"encoding", "csv"}});
        beginChild("data");
        forEachCell(wholeOf(size), [&](Point cell) {
            text_.append(cell == Point{} ? "" : ",").append(cell.x == 0 ? "\n" : "") +=
                fmt::format_int(gidAt(cell)).c_str();
            sendIfFull();
        });
        if (asXml_)
            close();
    }

    void finish()
    {
        text_ += '\n';
        seal_.add(text_);
        file_(text_ + seal_.ending(asXml_));
    }

private:
    static std::string typeOfProperty(const TiledField& field)
    {
        const auto* literal = std::get_if<TiledLiteral>(&field.value);
        if (!literal)
            return std::holds_alternative<int>(field.value) ? "int" : "string";
        const std::string& text = literal->text;
        int whole = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
        return text == "true" || text == "false"                          ? "bool"
               : error == std::errc() && end == text.data() + text.size() ? "int"
                                                                          : "float";
    }

    struct Open {
        std::string_view tag;
        std::string_view list; // That of its last child.
        bool listHasItems = false;
    };

    void beginChild(std::string_view list, bool isAlone = false)
    {
        Open& parent = open_.back();
        if (asXml_) {
            text_ += std::exchange(parent.list, list).empty() ? ">" : "";
            return;
        }
        if (isAlone) {
            text_.append(std::exchange(parent.list, "").empty() ? "" : "]").append(", \"").append(list) +=
                "\":";
            return;
        }
        beginList(list);
        text_ += std::exchange(parent.listHasItems, true) ? "," : "";
    }

    void addValue(int number)
    {
        text_.append(asXml_ ? "\"" : "").append(fmt::format_int(number).c_str()).append(asXml_ ? "\"" : "");
    }
    void addValue(bool truth) { text_ += asXml_ ? (truth ? "\"1\"" : "\"0\"") : (truth ? "true" : "false"); }
    void addValue(const TiledLiteral& literal) { text_ += asXml_ ? xmlString(literal.text) : literal.text; }
    void addValue(const std::string& words) { text_ += asXml_ ? xmlString(words) : jsonString(words); }

    void sendIfFull()
    {
        if (text_.size() < 1 << 16)
            return;
        seal_.add(text_);
        file_(text_);
        text_.clear();
    }

    const TextSink& file_;
    bool asXml_;
    std::string text_;
    Seal seal_;
    std::vector<Open> open_;
};

} // namespace warren
