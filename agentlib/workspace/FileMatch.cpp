#include "agentlib/workspace/FileMatch.h"

#include "agentlib/workspace/ProjectFiles.h"

namespace sadna {
namespace {

QChar folded(QChar character)
{
    const char16_t unit = character.unicode();
    return unit > 0x7f ? character.toCaseFolded() : QChar(unit >= u'A' && unit <= u'Z' ? unit + 32 : unit);
}

bool startsWord(QStringView text, qsizetype at)
{
    return at == 0 || !text[at - 1].isLetterOrNumber() || (text[at].isUpper() && text[at - 1].isLower());
}

// Matches from the end, where the file's name is. Empty if a character is missing.
std::optional<int> scatteredScore(QStringView path, qsizetype nameAt, QStringView query)
{
    int score = 0;
    qsizetype at = path.size();
    for (qsizetype index = query.size() - 1; index >= 0; --index) {
        const qsizetype following = at--;
        while (at >= 0 && folded(path[at]) != query[index])
            --at;
        if (at < 0)
            return {};
        score += (at + 1 == following ? 3 : 0) + (startsWord(path, at) ? 4 : 0) + (at >= nameAt ? 2 : 0);
    }
    return score;
}

std::optional<int> matchScore(QStringView path, QStringView query)
{
    constexpr int rank = 1 << 16; // above any scattered score
    if (query.isEmpty())
        return -int(path.chopped(1).count(u'/'));
    const qsizetype nameAt = path.chopped(1).lastIndexOf(u'/') + 1;
    const std::optional<int> scattered = scatteredScore(path, nameAt, query);
    const qsizetype at = scattered ? path.lastIndexOf(query, -1, Qt::CaseInsensitive) : -1;
    if (at < 0)
        return scattered;
    return rank * (at == nameAt || at == 0 ? 3 : at + query.size() > nameAt ? 2 : 1);
}

} // namespace

QStringList matchFiles(const PathPolicy &paths, const QString &project, const QString &query, qsizetype most)
{
    struct Match {
        int score;
        QStringView shown;
        const QString *path;
    };
    const QStringList listed = ProjectFiles::ofReadable(paths)->entries();
    const QString wanted = query.toCaseFolded().remove(u' ');
    const QString prefix = project + u'/';
    std::vector<Match> matches;
    for (const QString &path : listed) {
        const QStringView shown = QStringView(path).sliced(path.startsWith(prefix) ? prefix.size() : 0);
        if (const std::optional<int> score = matchScore(shown, wanted))
            matches.push_back({*score, shown, &path});
    }
    // A heap, since only the first few are wanted and the policy may refuse any of them.
    const auto isWorse = [](const Match &one, const Match &other) {
        if (one.score != other.score)
            return one.score < other.score;
        return one.shown.size() != other.shown.size() ? one.shown.size() > other.shown.size() : one.shown > other.shown;
    };
    std::ranges::make_heap(matches, isWorse);
    QStringList best;
    for (; !matches.empty() && best.size() < most; matches.pop_back()) {
        std::ranges::pop_heap(matches, isWorse);
        const QString &path = *matches.back().path;
        if (paths.isReadable(path.endsWith(u'/') ? path.chopped(1) : path))
            best.append(matches.back().shown.toString());
    }
    return best;
}

} // namespace sadna
