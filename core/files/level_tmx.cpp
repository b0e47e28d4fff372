// Reads Tiled's XML: maps (.tmx) and tilesets (.tsx).
#include "core/files/level_tiled_syntax.h"
#include "core/files/level_tileset.h"
#include "core/files/text.h"

#include <QBuffer>
#include <QXmlStreamReader>
#include <fmt/format.h>

namespace warren {
namespace {

/// Refuses what takes the XML parser time or memory out of all proportion. Tiled writes neither.
void checkMarkup(std::string_view text, const std::string& path)
{
    if (text.find("<!ENTITY") != std::string_view::npos || text.find("<!ATTLIST") != std::string_view::npos)
        throw InputError({path}, "XML entities and attribute lists are not supported");
    constexpr int kMaxAttributes = 200;
    int signs = 0;
    int quotes = 0;
    for (const char next : text) {
        if (next != '<' && next != '=' && next != '"' && next != '\'')
            continue;
        if (next == '<')
            signs = quotes = 0;
        else
            ++(next == '=' ? signs : quotes);
        if (signs > kMaxAttributes && quotes > 2 * kMaxAttributes)
            throw InputError({path}, fmt::format("an element has more than {} attributes", kMaxAttributes));
    }
}

class TmxReader {
public:
    /// The text is UTF-8, and outlives the reader.
    TmxReader(std::string_view text, const std::string& path) : text_(text)
    {
        checkMarkup(text, path);
        // The declaration may name an encoding that the text no longer has, and allows no blank line above
        // it.
        std::size_t first = std::min(text.find_first_not_of(" \t\r\n"), text.size());
        if (const std::size_t end = text.find("?>");
            text.substr(first).starts_with("<?xml ") && end < text.size())
            first = end + 2;
        start_ = placeOfOffset(text, first, path);
        input_.setData(QByteArray::fromRawData(text.data() + first, std::ssize(text.substr(first))));
        input_.open(QIODevice::ReadOnly);
        xml_.setDevice(&input_);
        map_.path = path;
    }

    TiledMap read(bool isTileset)
    {
        xml_.readNextStartElement();
        if (!xml_.hasError() && xml_.name() != QStringView(isTileset ? u"tileset" : u"map"))
            throw InputError(place(), isTileset ? "this is not a Tiled tileset" : "this is not a Tiled map");
        if (isTileset) {
            readTileset();
        } else if (!xml_.hasError()) {
            map_.area = checkedMapArea(attribute(u"orientation"), number(u"infinite") != 0, number(u"width"),
                                       number(u"height"), place());
            // The parser would find that out only at the end, which may be seconds away.
            if (text_.rfind("</map") == std::string_view::npos)
                throw InputError({map_.path}, "the file is cut short: it has no </map>");
            readGroup(true);
        }
        if (xml_.hasError())
            throw InputError(place(), "this is not valid XML: " + xml_.errorString().toStdString());
        return std::move(map_);
    }

private:
    Place place() const
    {
        const auto line = static_cast<int>(xml_.lineNumber()) - 1;
        return {map_.path, start_.line + line,
                static_cast<int>(xml_.columnNumber()) + (line == 0 ? start_.column - 1 : 0)};
    }

    QString attribute(QStringView name) const { return xml_.attributes().value(name.toString()).toString(); }
    std::string text(QStringView name) const { return attribute(name).toStdString(); }
    bool at(QStringView name) const { return xml_.name() == name; }

    int number(QStringView name, int absent = 0) const
    {
        const QString value = attribute(name);
        bool whole = true;
        const int result = value.isEmpty() ? absent : value.toInt(&whole);
        if (!whole)
            throw InputError(place(),
                             fmt::format("'{}' is '{}', which is not a whole number that Tiled writes",
                                         name.toString().toStdString(), value.left(40).toStdString()));
        return result;
    }

    /// `read` may stop anywhere up to the end of the child that it is called on.
    template <class Read>
    void forEachChild(Read read)
    {
        constexpr int kMaxDepth = 100;
        if (++depth_ > kMaxDepth)
            throw InputError(place(), fmt::format("elements are nested more than {} deep", kMaxDepth));
        while (xml_.readNextStartElement()) {
            read();
            if (xml_.isStartElement())
                skip();
        }
        --depth_;
    }

    void skip()
    {
        forEachChild([] {});
    }

    void readGroup(bool visible)
    {
        forEachChild([&] {
            if (at(u"tileset"))
                readTileset();
            else if (at(u"layer"))
                readLayer(visible && number(u"visible", 1) != 0);
            else if (at(u"group"))
                readGroup(visible && number(u"visible", 1) != 0);
            checkTiledCounts(map_);
        });
    }

    void readTileset()
    {
        TiledTileset tileset{.firstGid = number(u"firstgid"),
                             .source = text(u"source"),
                             .name = text(u"name"),
                             .tileSize = {number(u"tilewidth"), number(u"tileheight")},
                             .margin = number(u"margin"),
                             .spacing = number(u"spacing")};
        forEachChild([&] {
            if (at(u"image")) {
                tileset.image = text(u"source");
                tileset.clearColour = text(u"trans");
            } else if (at(u"tile")) {
                readTile(tileset.tiles[number(u"id")]);
            }
        });
        map_.tilesets.push_back(std::move(tileset));
    }

    void readTile(TiledTile& tile)
    {
        forEachChild([&] {
            if (at(u"image"))
                tile.image = text(u"source");
            else if (at(u"properties"))
                forEachChild([&] {
                    if (text(u"name") == kTileProperty)
                        tile.meaning = text(u"value");
                });
        });
    }

    void readLayer(bool visible)
    {
        TiledLayer layer{text(u"name"), visible};
        const Rect area{0, 0, number(u"width", map_.area.width), number(u"height", map_.area.height)};
        forEachChild([&] {
            if (!at(u"data"))
                return;
            layer.encoding = attribute(u"encoding").isEmpty() ? "csv" : text(u"encoding");
            layer.compression = text(u"compression");
            if (map_.area.width > 0)
                layer.chunks.push_back(readChunk(area));
            else
                forEachChild([&] { readInfiniteChunk(layer); });
        });
        map_.layers.push_back(std::move(layer));
    }

    void readInfiniteChunk(TiledLayer& layer)
    {
        constexpr int kMaxChunks = 1 << 20;
        if (++chunks_ > kMaxChunks)
            throw InputError(place(), fmt::format("a map has at most {} chunks", kMaxChunks));
        layer.chunks.push_back(readChunk({number(u"x"), number(u"y"), number(u"width"), number(u"height")}));
    }

    /// Data without an encoding is an element for each tile, which is kept here as CSV.
    TiledChunk readChunk(Rect area)
    {
        TiledChunk chunk{area, {}, place()};
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters()) {
                chunk.data += xml_.text().toLatin1().constData();
            } else if (xml_.isStartElement()) {
                chunk.data += attribute(u"gid").isEmpty() ? "0," : text(u"gid") + ',';
                skip();
            }
        }
        return chunk;
    }

    std::string_view text_;
    QBuffer input_;
    QXmlStreamReader xml_;
    TiledMap map_;
    Place start_;
    int depth_ = 0;
    int chunks_ = 0;
};

} // namespace

TiledMap parseTmx(std::string_view bytes, const std::string& path, bool isTileset)
{
    const QByteArray text = utf8Of(bytes);
    TmxReader reader({text.constData(), static_cast<std::size_t>(text.size())}, path);
    return reader.read(isTileset);
}

} // namespace warren
