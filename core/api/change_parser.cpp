#include "core/api/change_parser.h"

#include "core/language/reading/change_reading.h"
#include "core/yaml/reading.h"

namespace warren {

ChangeParser::ChangeParser(DesignPtr design)
    : first_(std::move(design)), design_(*first_), shelf_(design_.sources, FileShelf::Search::GivenOnly)
{
    cast_.scenario = &noFile_;
    cast_.floors.resize(design_.scenario.floors.size(), {.scenario = &noFile_});
}

std::vector<Change> ChangeParser::parse(const std::string& yaml)
{
    design_.warnings.clear();
    if (hasWidened()) {
        design_.kindSets = first_->kindSets;
        design_.terrains = first_->terrains;
    }
    const Node list = parseYaml(yaml, kChangesFile);
    Vocabulary vocabulary(design_, cast_, shelf_);
    const Size size = design_.scenario.size;
    const Positions positions(design_, size, size, {});
    return ChangeReader(cast_, vocabulary, positions, 0).changes(list);
}

} // namespace warren
