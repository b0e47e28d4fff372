// The tree from and to TMX.
#include "core/formats/merging/tree.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace warren {
namespace {

bool holdsTiles(const Element& element)
{
    return element.name == "data" || element.name == "chunk";
}

/// `encoding` is that of the layer's data, inside it.
void addXml(std::string& xml, const Element& element, std::size_t depth, std::string_view encoding)
{
    const std::string margin = '\n' + std::string(depth, ' ');
    if (element.name == kComment) {
        xml.append(margin).append("<!--").append(element.text).append("-->");
        return;
    }
    xml.append(margin).append("<").append(element.name);
    for (const auto& [name, value] : element.attributes)
        xml.append(" ").append(name).append("=").append(xmlString(value));
    const std::string_view text =
        holdsTiles(element) || !element.children.empty() ? trimmed(element.text) : element.text;
    if (text.empty() && element.children.empty()) {
        xml += "/>";
        return;
    }
    xml += '>';
    encoding = element.name == "data" ? element["encoding"] : encoding;
    if (holdsTiles(element) && encoding.empty()) {
        for (const std::string_view gid : split(text, ','))
            if (!trimmed(gid).empty())
                xml.append(margin).append(trimmed(gid) == "0"
                                              ? " <tile/>"
                                              : fmt::format(" <tile gid={}/>", xmlString(trimmed(gid))));
    } else if (holdsTiles(element) && !text.empty() && text.find_first_of("<&]") == std::string_view::npos) {
        xml.append("\n").append(text);
    } else {
        const std::string quoted = xmlString(text);
        xml.append(quoted, 1, quoted.size() - 2);
    }
    for (const Element& child : element.children)
        addXml(xml, child, depth + 1, encoding);
    xml.append(holdsTiles(element) || !element.children.empty() ? margin : "")
        .append("</")
        .append(element.name) += '>';
}

} // namespace

Element treeOfXml(std::string_view text, const std::string& path)
{
    return parseXmlVerbatim(text, path, [](Element& parent, const Element& element) {
        if (element.name != "tile" || !holdsTiles(parent))
            return ElementUse::Keep;
        parent.text.erase(parent.text.find_last_not_of(" \t\r\n") + 1);
        parent.text.append(element["gid"].empty() ? "0" : element["gid"]) += ',';
        return ElementUse::Drop;
    });
}

void fitToXml(Element& element, const std::string& path)
{
    if (element.name == "data" && element["encoding"].empty())
        setAttribute(element, "encoding", "csv");
    for (const char* derived : {"startx", "starty"})
        removeAttribute(element, derived);
    for (auto& [name, value] : element.attributes) {
        if (!name.starts_with(kRawJson))
            continue;
        name.erase(0, 1);
        const auto isPlain = [](char letter) {
            return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
        };
        if (value.starts_with('[') || value.starts_with('{') || name.empty() || name.front() <= '9' ||
            !std::ranges::all_of(name, isPlain))
            throw InputError(
                {path}, fmt::format("its '{:.80}' has no place in a .tmx; export as .tmj to keep it", name));
        value = parseJson(fmt::format(R"({{"": {}}})", value), path)[""];
    }
    for (Element& child : element.children)
        fitToXml(child, path);
}

std::string xmlOfTree(const Element& map)
{
    std::string xml = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    addXml(xml, map, 0, "");
    xml += '\n';
    return xml;
}

} // namespace warren
