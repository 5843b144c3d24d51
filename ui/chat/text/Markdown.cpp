#include "ui/chat/text/Markdown.h"

#include "ui/chat/text/Direction.h"

#include <QRegularExpression>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <memory>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

// cmark fills short rows up to the width of the head, so a very wide table would grow as its square.
constexpr qsizetype mostColumns = 40;

using Node = cmark_node;

QString literalOf(Node *node)
{
    return QString::fromUtf8(cmark_node_get_literal(node));
}

QString withoutLastBreak(const QString &text)
{
    return text.endsWith(u'\n') ? text.chopped(1) : text;
}

// Empty unless it is safe to hand to the desktop. A user name could pass for the host, so it is dropped.
QUrl openableUrl(const QString &target)
{
    const QUrl url = QUrl(target).adjusted(QUrl::RemoveUserInfo);
    const bool isWeb = (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty();
    return url.isValid() && (isWeb || url.scheme() == u"mailto") ? url : QUrl();
}

// Empty unless it reads like a file's name and a line, unlike "localhost:8080", "example.com:443" or "12:30".
QUrl fileLink(const QString &code)
{
    static const QRegularExpression place(
        uR"(\A(?!//)([\w./~@+-]{0,300}(?:/\w+|\.(?!(?:com|org|net|io):)\p{L}\w*|Makefile|Dockerfile)):(\d{1,7})(?:[:–-]\d+)?\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = place.match(code);
    QUrl link;
    if (match.hasMatch()) {
        link.setScheme(fileLinkScheme);
        link.setPath(match.captured(1));
        link.setFragment(match.captured(2));
    }
    return link;
}

// Follows cmark's iterator rather than recursing, so that no depth of nesting can overflow the stack.
class PieceBuilder
{
public:
    void enter(Node *node);
    void leave(Node *node);
    QList<Piece> pieces() const { return m_pieces; }

private:
    struct List {
        bool ordered = false;
        bool tight = false;
        int number = 0;
    };

    Piece &startPiece(Piece::Kind kind);
    void enterItem(Node *node);
    void enterExtension(Node *node);
    void enterInline(Node *node);
    void enterLink(Node *node);
    void appendProse(const QString &text);
    void leaveLink(Node *node);
    void finishBlock();
    TextStyle &pushStyle();
    void append(const QString &text) { m_pieces.last().append(text, m_styles.last()); }

    QList<Piece> m_pieces;
    QList<TextStyle> m_styles{TextStyle()};
    QList<List> m_lists;
    Piece m_item; // holds the marker until the item's first piece takes it
    int m_quotes = 0;
    int m_column = 0;
    qsizetype m_blockStart = 0;
    qsizetype m_linkStart = 0;
};

Piece &PieceBuilder::startPiece(Piece::Kind kind)
{
    Piece piece = std::exchange(m_item, {});
    piece.kind = kind;
    piece.indent = int(m_lists.size());
    piece.quotes = m_quotes;
    piece.color = m_quotes > 0 && kind != Piece::Kind::Code ? Color::Muted : Color::Text;
    piece.spaced = m_lists.isEmpty() || !m_lists.last().tight || m_pieces.size() == m_blockStart;
    return m_pieces.emplace_back(piece);
}

TextStyle &PieceBuilder::pushStyle()
{
    m_styles.append(TextStyle(m_styles.last()));
    return m_styles.last();
}

void PieceBuilder::enter(Node *node)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_BLOCK_QUOTE:
        ++m_quotes;
        break;
    case CMARK_NODE_LIST:
        m_lists.append({cmark_node_get_list_type(node) == CMARK_ORDERED_LIST, cmark_node_get_list_tight(node) != 0,
                        cmark_node_get_list_start(node)});
        break;
    case CMARK_NODE_ITEM:
        enterItem(node);
        break;
    case CMARK_NODE_PARAGRAPH:
    case CMARK_NODE_HEADING:
        startPiece(Piece::Kind::Prose).heading = cmark_node_get_heading_level(node);
        break;
    case CMARK_NODE_HTML_BLOCK:
        startPiece(Piece::Kind::Prose).text = withoutLastBreak(literalOf(node));
        break;
    case CMARK_NODE_CODE_BLOCK:
        startPiece(Piece::Kind::Code).text = withoutLastBreak(literalOf(node));
        m_pieces.last().language = QString::fromUtf8(cmark_node_get_fence_info(node)).section(u' ', 0, 0);
        break;
    case CMARK_NODE_THEMATIC_BREAK:
        startPiece(Piece::Kind::Rule);
        break;
    default:
        enterInline(node);
    }
}

void PieceBuilder::enterItem(Node *node)
{
    List &list = m_lists.last();
    m_item.marker = list.ordered ? u"%1."_s.arg(list.number++) : QString(m_lists.size() % 2 ? u'•' : u'◦');
    if (QByteArrayView(cmark_node_get_type_string(node)) == "tasklist") {
        const bool done = cmark_gfm_extensions_get_tasklist_item_checked(node);
        m_item.marker = done ? u"[x]"_s : u"[ ]"_s;
        m_item.icon = done ? u"box-checked"_s : u"box"_s;
    }
    const cmark_node_type first = cmark_node_get_type(cmark_node_first_child(node));
    if (first == CMARK_NODE_NONE || first == CMARK_NODE_LIST)
        startPiece(Piece::Kind::Prose);
}

void PieceBuilder::enterInline(Node *node)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_TEXT:
        return appendProse(literalOf(node));
    case CMARK_NODE_HTML_INLINE:
        return append(literalOf(node));
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        return append(u"\n"_s);
    case CMARK_NODE_CODE:
        pushStyle().mono = true;
        m_styles.last().chip = true;
        if (m_styles.last().link.isEmpty())
            m_styles.last().link = fileLink(literalOf(node));
        append(literalOf(node));
        return m_styles.removeLast();
    case CMARK_NODE_IMAGE:
        return append(u"!["_s);
    case CMARK_NODE_EMPH:
        pushStyle().italic = true;
        break;
    case CMARK_NODE_STRONG:
        pushStyle().bold = true;
        break;
    case CMARK_NODE_LINK:
        enterLink(node);
        break;
    default:
        enterExtension(node);
    }
}

void PieceBuilder::enterLink(Node *node)
{
    static const QRegularExpression lineAnchor(uR"(#L(\d+)(?:-L?\d+)?\z)"_s);
    QString target = QString::fromUtf8(cmark_node_get_url(node));
    const QUrl web = openableUrl(target);
    pushStyle().link = web.isEmpty() ? fileLink(target.replace(lineAnchor, uR"(:\1)"_s)) : web;
    m_linkStart = m_pieces.last().text.size();
}

void PieceBuilder::appendProse(const QString &text)
{
    static const QRegularExpression candidate(uR"((?<![\w./~@+:-])[\w./~@+-]++:\d++(?:[:–-]\d+)?(?!\w))"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : candidate.globalMatch(text)) {
        TextStyle style = m_styles.last();
        if (style.link.isEmpty())
            style.link = fileLink(match.captured());
        append(text.sliced(done, match.capturedStart() - done));
        m_pieces.last().append(match.captured(), style);
        done = match.capturedEnd();
    }
    append(text.sliced(done));
}

void PieceBuilder::enterExtension(Node *node)
{
    const QByteArrayView type = cmark_node_get_type_string(node);
    if (type == "strikethrough") {
        pushStyle().struck = true;
    } else if (type == "table_cell") {
        Node *row = cmark_node_parent(node);
        Node *table = cmark_node_parent(row);
        const bool isHead = cmark_gfm_extensions_get_table_row_is_header(row);
        m_column = cmark_node_previous(node) ? m_column + 1 : 0;
        Piece &cell = startPiece(Piece::Kind::Cell);
        cell.column = m_column;
        cell.columns = cmark_gfm_extensions_get_table_columns(table);
        cell.spaced = isHead && m_column == 0;
        if (const uint8_t side = cmark_gfm_extensions_get_table_alignments(table)[m_column]; side == 'c')
            cell.alignment = Qt::AlignHCenter;
        else if (side == 'r')
            cell.alignment = Qt::AlignRight;
        pushStyle().bold = isHead;
    }
}

void PieceBuilder::leaveLink(Node *node)
{
    // A target that cannot be opened is spelled out instead, so it is not hidden.
    const QString target = QString::fromUtf8(cmark_node_get_url(node));
    if (m_styles.takeLast().link.isEmpty() && !target.isEmpty() && m_pieces.last().text.mid(m_linkStart) != target)
        m_pieces.last().append(u" (%1)"_s.arg(target), {.color = Color::Muted});
}

void PieceBuilder::leave(Node *node)
{
    const cmark_node_type type = cmark_node_get_type(node);
    const QByteArrayView name = cmark_node_get_type_string(node);
    if (type == CMARK_NODE_BLOCK_QUOTE)
        --m_quotes;
    else if (type == CMARK_NODE_LIST)
        m_lists.removeLast();
    else if (type == CMARK_NODE_LINK)
        leaveLink(node);
    else if (type == CMARK_NODE_IMAGE)
        append(u"](%1)"_s.arg(QString::fromUtf8(cmark_node_get_url(node))));
    else if (type == CMARK_NODE_EMPH || type == CMARK_NODE_STRONG || name == "strikethrough" || name == "table_cell")
        m_styles.removeLast();
    if (type == CMARK_NODE_DOCUMENT || cmark_node_get_type(cmark_node_parent(node)) == CMARK_NODE_DOCUMENT)
        finishBlock();
}

// A list, quotation or table as a whole takes the side of its first words.
void PieceBuilder::finishBlock()
{
    const auto block = std::ranges::subrange(m_pieces.begin() + m_blockStart, m_pieces.end());
    std::optional<bool> mirrored;
    for (Piece &piece : block) {
        if (piece.kind == Piece::Kind::Code || piece.text.isEmpty())
            continue;
        settleDirection(piece);
        mirrored = mirrored.value_or(piece.rightToLeft);
    }
    for (Piece &piece : block)
        piece.mirrored = mirrored.value_or(false);
    m_blockStart = m_pieces.size();
}

std::unique_ptr<Node, decltype(&cmark_node_free)> parseTree(const QString &source)
{
    cmark_gfm_core_extensions_ensure_registered();
    // A single tilde is more often a home folder or "about" than a deletion.
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE), cmark_parser_free);
    QList<const char *> extensions = {"autolink", "strikethrough", "tasklist"};
    const auto isNarrow = [](QStringView line) { return line.count(u'|') <= mostColumns + 1; };
    if (std::ranges::all_of(QStringView(source).split(u'\n'), isNarrow))
        extensions.append("table");
    for (const char *name : extensions)
        cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
    const QByteArray bytes = source.toUtf8();
    cmark_parser_feed(parser.get(), bytes.constData(), bytes.size());
    return {cmark_parser_finish(parser.get()), cmark_node_free};
}

} // namespace

QList<Piece> parseMarkdown(const QString &source)
{
    const auto tree = parseTree(source);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(tree.get()), cmark_iter_free);
    PieceBuilder builder;
    for (cmark_event_type event; (event = cmark_iter_next(walk.get())) != CMARK_EVENT_DONE;) {
        if (event == CMARK_EVENT_ENTER)
            builder.enter(cmark_iter_get_node(walk.get()));
        else
            builder.leave(cmark_iter_get_node(walk.get()));
    }
    // Link definitions make no piece, and cannot serve another chunk. Shown as text, their addresses are not lost.
    return builder.pieces().isEmpty() ? QList<Piece>{{.text = source.trimmed(), .color = Color::Muted}}
                                      : builder.pieces();
}

} // namespace sadna
