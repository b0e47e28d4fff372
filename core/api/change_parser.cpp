#include "core/api/change_parser.h"

#include "core/language/reading/change_reading.h"
#include "core/yaml/reading.h"

namespace warren {

ChangeParser::ChangeParser(const Design& design)
    : design_(design), shelf_(design_.sources, FileShelf::Search::GivenOnly)
{
    design_.warnings.clear();
    cast_.scenario = &noFile_;
    cast_.floors.resize(design.scenario.floors.size(), {.scenario = &noFile_});
}

std::vector<Change> ChangeParser::parse(const std::string& yaml)
{
    const Node list = parseYaml(yaml, kChangesFile);
    Vocabulary vocabulary(design_, cast_, shelf_);
    const Size size = design_.scenario.size;
    const Positions positions(design_, size, size, {});
    return ChangeReader(cast_, vocabulary, positions, 0).changes(list);
}

} // namespace warren
