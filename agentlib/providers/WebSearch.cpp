#include "agentlib/providers/WebSearch.h"

#include "agentlib/core/Tr.h"

#include <QJsonArray>
#include <QSet>
#include <QUrl>

namespace sadna {

QList<WebSource> webSources(const QList<Block> &blocks, const WebSearch &search)
{
    QList<WebSource> sources;
    QSet<QString> seen;
    const auto add = [&](const QJsonValue &pages) {
        for (const QJsonValue page : pages.toArray()) {
            const QString url = page["url"_L1].toString();
            const QString host = u'.' + QUrl(url).host();
            const auto covers = [&](const QString &domain) {
                return host.endsWith(u'.' + domain, Qt::CaseInsensitive);
            };
            if (!url.isEmpty() && !seen.contains(url) && std::ranges::none_of(search.blockedDomains, covers))
                sources.append({page["title"_L1].toString(), url});
            seen.insert(url);
        }
    };
    // The cited pages come first. Of each pair of lines, one is Anthropic's and one OpenAI's.
    for (const Block &block : blocks) {
        add(block.wire["citations"_L1]);
        add(block.wire["annotations"_L1]);
    }
    for (const Block &block : blocks) {
        add(block.wire["content"_L1]);
        add(block.wire["action"_L1]["sources"_L1]);
    }
    return sources;
}

} // namespace sadna
