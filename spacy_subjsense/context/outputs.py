"""The columns that the teacher and its students all answer with. Every value is a logit."""

ANYONE, WRITER, SENTIMENT = range(3)
SENTENCE_OUTPUTS = 3

CUE, USE = range(2)
POLARITY = slice(2, 5)
WORD_OUTPUTS = 5

POLARITIES = ("positive", "negative", "neutral")
