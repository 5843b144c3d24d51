#include "app/convert/HtmlText.h"

#include <QRegularExpression>
#include <QSet>

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <span>

namespace sadna {
namespace {

constexpr int deepestNesting = 2000;

QSet<QString> tagSet(const QString &names)
{
    const QStringList list = names.split(u' ');
    return {list.begin(), list.end()};
}

std::span<GumboNode *> childrenOf(const GumboElement &element)
{
    return {reinterpret_cast<GumboNode **>(element.children.data), element.children.length};
}

bool nestsDeeperThan(const GumboNode *node, int depth)
{
    const auto isDeep = [depth](const GumboNode *child) { return nestsDeeperThan(child, depth - 1); };
    const bool isElement = node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE;
    return isElement && (depth == 0 || std::ranges::any_of(childrenOf(node->v.element), isDeep));
}

std::optional<QString> attributeOf(const GumboElement &element, const char *name)
{
    const GumboAttribute *attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? std::optional(QString::fromUtf8(attribute->value)) : std::nullopt;
}

bool isUnseen(const GumboElement &element, const QString &tag)
{
    static const QSet<QString> unseen = tagSet(u"script style noscript template svg nav iframe select textarea"_s);
    static const QRegularExpression hiding(uR"(display\s*:\s*none|visibility\s*:\s*hidden)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return unseen.contains(tag) || attributeOf(element, "hidden") || attributeOf(element, "aria-hidden") == "true"_L1 ||
           attributeOf(element, "style").value_or(QString()).contains(hiding);
}

// Older pages are laid out with tables, whose rows must not be pressed into one line.
bool holdsBlocks(const GumboNode *node)
{
    constexpr std::array blocks = {GUMBO_TAG_TABLE, GUMBO_TAG_PRE, GUMBO_TAG_H1, GUMBO_TAG_H2, GUMBO_TAG_H3};
    return node->type == GUMBO_NODE_ELEMENT && (std::ranges::count(blocks, node->v.element.tag) > 0 ||
                                                std::ranges::any_of(childrenOf(node->v.element), holdsBlocks));
}

class PageWriter
{
public:
    explicit PageWriter(QUrl address) : m_base(std::move(address)) {}

    void write(const GumboNode &node);
    QString text() const { return m_text.trimmed(); }

private:
    void writeChildren(const GumboElement &element);
    void writeElement(const GumboElement &element, const QString &tag);
    void writeWords(const QString &text);
    void writeList(const GumboElement &element, bool isNumbered);
    void writeItem(const GumboElement &element, const QString &marker, const QString &indent);
    void writeCode(const GumboElement &element);
    void writeLink(const GumboElement &element);
    void writeRow(const GumboElement &element);
    void writeBetween(const GumboElement &element, const QString &before, const QString &after);
    void put(const QString &text);
    void breakLines(int count) { m_breaks = qMax(m_breaks, count); }

    QUrl m_base;
    bool m_hasBase = false; // only the first counts
    QString m_text;
    QString m_indent;
    // These wait for the next word, so that an empty element leaves nothing behind.
    QString m_opening;
    int m_breaks = 0;
    bool m_space = false;
    bool m_isVerbatim = false;
    bool m_isInRow = false;
    bool m_isAtMarker = false;
    int m_itemNumber = 0; // 0: the list has bullets
};

void PageWriter::put(const QString &text)
{
    if (m_breaks > 0 && !m_isInRow && !m_isAtMarker)
        m_text += QString(m_breaks, u'\n') + m_indent;
    else if ((m_space || m_breaks > 0) && !m_isAtMarker)
        m_text += u' ';
    m_text += std::exchange(m_opening, {}) + text;
    m_breaks = 0;
    m_space = m_isAtMarker = false;
}

void PageWriter::writeWords(const QString &text)
{
    if (m_isVerbatim) {
        m_text += text;
    } else if (!text.isEmpty()) {
        m_space |= text.front().isSpace();
        if (const QString words = text.simplified(); !words.isEmpty())
            put(words);
        m_space |= text.back().isSpace();
    }
}

void PageWriter::write(const GumboNode &node)
{
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE || node.type == GUMBO_NODE_CDATA)
        return writeWords(QString::fromUtf8(node.v.text.text));
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement &element = node.v.element;
    const QString tag = QString::fromLatin1(gumbo_normalized_tagname(element.tag));
    if (isUnseen(element, tag))
        return;
    if (!m_isVerbatim)
        return writeElement(element, tag);
    writeChildren(element);
    if (tag == "br"_L1 || (tag == "div"_L1 && !m_text.endsWith(u'\n')))
        m_text += u'\n';
}

void PageWriter::writeChildren(const GumboElement &element)
{
    for (const GumboNode *child : childrenOf(element))
        write(*child);
}

void PageWriter::writeElement(const GumboElement &element, const QString &tag)
{
    static const QSet<QString> paragraphs =
        tagSet(u"p title h1 h2 h3 h4 h5 h6 pre table blockquote dl figure hr section article main header footer"_s);
    static const QSet<QString> lines = tagSet(u"div br ul ol li dt dd tr summary details figcaption caption aside"_s);
    const int breaks = paragraphs.contains(tag) ? 2 : int(lines.contains(tag));
    breakLines(breaks);
    if (tag.size() == 2 && tag[0] == u'h' && tag[1].isDigit())
        writeBetween(element, QString(tag[1].digitValue(), u'#') + u' ', {});
    else if (tag == "ul"_L1 || tag == "ol"_L1)
        writeList(element, tag == "ol"_L1);
    else if (tag == "li"_L1)
        writeItem(element, m_itemNumber > 0 ? u"%1. "_s.arg(m_itemNumber++) : u"- "_s, u"  "_s);
    else if (tag == "blockquote"_L1)
        writeItem(element, u"> "_s, u"> "_s);
    else if (tag == "pre"_L1)
        writeCode(element);
    else if (tag == "code"_L1)
        writeBetween(element, u"`"_s, u"`"_s);
    else if (tag == "del"_L1 || tag == "s"_L1)
        writeBetween(element, u"~~"_s, u"~~"_s);
    else if (tag == "sup"_L1)
        writeBetween(element, u"^"_s, {});
    else if (tag == "a"_L1)
        writeLink(element);
    else if (tag == "tr"_L1 && std::ranges::none_of(childrenOf(element), holdsBlocks))
        writeRow(element);
    else if (const QString words = attributeOf(element, "alt").value_or(QString()).simplified(); !words.isEmpty())
        put(u"(image: %1)"_s.arg(words));
    else if (tag == "base"_L1 && attributeOf(element, "href") && !std::exchange(m_hasBase, true))
        m_base = m_base.resolved(attributeOf(element, "href").value_or(QString()));
    else
        writeChildren(element);
    breakLines(breaks);
}

void PageWriter::writeBetween(const GumboElement &element, const QString &before, const QString &after)
{
    m_opening += before;
    writeChildren(element);
    if (m_opening.isEmpty())
        m_text += after;
    else
        m_opening.chop(before.size());
}

void PageWriter::writeList(const GumboElement &element, bool isNumbered)
{
    const int first = qBound(1, attributeOf(element, "start").value_or(QString()).toInt(), 1'000'000);
    const int outer = std::exchange(m_itemNumber, isNumbered ? first : 0);
    writeChildren(element);
    m_itemNumber = outer;
}

void PageWriter::writeItem(const GumboElement &element, const QString &marker, const QString &indent)
{
    constexpr qsizetype deepestIndent = 20;
    put(marker);
    m_isAtMarker = true;
    const QString outer = std::exchange(m_indent, (m_indent + indent).left(deepestIndent));
    writeChildren(element);
    m_indent = outer;
    m_isAtMarker = false;
}

void PageWriter::writeCode(const GumboElement &element)
{
    put(u"```\n"_s);
    m_isVerbatim = true;
    writeChildren(element);
    m_isVerbatim = false;
    m_text += m_text.endsWith(u'\n') ? "```"_L1 : "\n```"_L1;
}

void PageWriter::writeLink(const GumboElement &element)
{
    const QString given = attributeOf(element, "href").value_or(QString()).trimmed();
    const QUrl target = m_base.resolved(given);
    if (given.isEmpty() || given.startsWith(u'#') || !target.scheme().startsWith("http"_L1))
        return writeChildren(element);
    writeBetween(element, u"["_s, u"](%1)"_s.arg(target.toString(QUrl::FullyEncoded)));
}

void PageWriter::writeRow(const GumboElement &element)
{
    put(u"|"_s);
    const bool outer = std::exchange(m_isInRow, true);
    for (const GumboNode *cell : childrenOf(element)) {
        if (cell->type != GUMBO_NODE_ELEMENT)
            continue;
        m_space = true;
        write(*cell);
        m_space = true;
        put(u"|"_s);
    }
    m_isInRow = outer;
}

} // namespace

Result<QByteArray> readableText(const QByteArray &html, const QUrl &address)
{
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; // each one would keep a copy of the open elements
    GumboOutput *page = gumbo_parse_with_options(&options, html.constData(), html.size());
    // Such a page is not destroyed either, which would overflow the stack.
    if (nestsDeeperThan(page->root, deepestNesting))
        return fail(u"its elements nest more than %1 deep"_s.arg(deepestNesting));
    PageWriter writer(address);
    writer.write(*page->root);
    gumbo_destroy_output(&options, page);
    return writer.text().toUtf8();
}

} // namespace sadna
