#include "agentlib/sandbox/guard/GitFiles.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

namespace sadna {
namespace {

RawPath resolvedFrom(const RawPath &folder, const RawPath &path)
{
    return path.isEmpty() ? RawPath() : realPath(path.startsWith('/') ? path : folder + '/' + path);
}

bool isHarmlessKey(const QString &key)
{
    static const QRegularExpression known(QRegularExpression::anchoredPattern(
        uR"(core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|autocrlf|eol|sparsecheckout\w*))"
        uR"(|remote\.(url|pushurl|fetch|push|mirror|tagopt|promisor|partialclonefilter)|branch\.(remote|merge|rebase))"
        uR"(|submodule\.(url|active|branch)|user\.(name|email)|(commit|tag)\.gpgsign|(pull|push|init)\.(default\w*|rebase|ff))"
        uR"(|(advice|color|extensions|index)\.\w+|gc\.auto|lfs\.repositoryformatversion)"_s));
    return known.match(key).hasMatch();
}

} // namespace

RawPath gitPointerTarget(const RawPath &pointer)
{
    QByteArray text = readSmallFile(pointer).value_or(QByteArray());
    while (text.endsWith('\n') || text.endsWith('\r'))
        text.chop(1);
    const QByteArray prefix = pointer.endsWith("/.git") ? "gitdir: " : "";
    return text.startsWith(prefix) ? resolvedFrom(parentOf(pointer), text.sliced(prefix.size())) : RawPath();
}

RawPath commonGitFolder(const RawPath &workTree)
{
    RawPath own = gitPointerTarget(workTree + "/.git");
    if (own.isEmpty() || liesIn(own, workTree))
        return {};
    if (parentOf(own).endsWith("/worktrees") && gitPointerTarget(own + "/gitdir") == workTree + "/.git")
        return parentOf(parentOf(own));
    bool namesWorkTree = false;
    harmlessGitConfig(readSmallFile(own + "/config").value_or(QByteArray()),
                      [&](const RawPath &named) { return namesWorkTree = resolvedFrom(own, named) == workTree; });
    return namesWorkTree ? own : RawPath();
}

QByteArray harmlessGitConfig(const QByteArray &config, const std::function<bool(const RawPath &)> &mayBeWorkTree)
{
    // Stricter than git, which also takes a key on a heading's line, and lines that go on after a backslash.
    static const QRegularExpression heading(uR"(\A\[(\w+)(?: "[^"\\]*")?\]\z)"_s);
    static const QRegularExpression setting(uR"(\A[ \t]*(\w+) *= *([^\\\x00]*)\z)"_s);
    static const QRegularExpression plainPath(uR"(\A[^"#;]*\z)"_s);
    QByteArrayList kept;
    QString section;
    for (const QByteArray &line : config.split('\n')) {
        const QString text = QString::fromLatin1(line);
        bool isHarmless = line.isEmpty();
        if (text.trimmed().startsWith(u'[')) {
            section = heading.match(text).captured(1).toLower();
            isHarmless = !section.isEmpty();
        } else if (const QRegularExpressionMatch parts = setting.match(text); parts.hasMatch()) {
            const QString key = section + u'.' + parts.captured(1).toLower();
            isHarmless = key == "core.worktree"_L1
                             ? plainPath.match(text).hasMatch() && mayBeWorkTree(parts.captured(2).toLatin1())
                             : isHarmlessKey(key);
        }
        if (isHarmless)
            kept.append(line);
    }
    return kept.join('\n');
}

} // namespace sadna
