"""English familiar names that are not simply the start of the given name, as "Pat" is.

The list is model-written, and holds common ones only.
"""

_LISTED = """
alexander sandy; andrew andy drew; anthony tony; barbara babs; catherine cathy kate katie;
charles charlie chuck; christopher kit; daniel danny; david dave; deborah debbie; donald donnie;
dorothy dot; edward ed eddie ned ted; elizabeth beth betty liz lizzie; francis frank;
frederick freddie; gerald gerry jerry; henry hank harry; jacob jake; james jamie jim jimmy;
jennifer jenny; joanne jo; john jack johnny; joseph joe joey; katherine kate kathy katie;
kathleen kate kathy; kenneth kenny; lawrence larry; margaret maggie meg peggy; matthew matty;
maureen mo; michael mick mickey mike; nicholas nick; patricia patty trish; patrick paddy;
rebecca becky; richard dick rick ricky; robert bob bobby robbie; ronald ronnie; samuel sammy;
stephen steve; susan sue susie; terence terry; thomas tom tommy; timothy timmy;
victoria vicki vicky; william bill billy liam
"""

FAMILIAR = {given: tuple(forms) for given, *forms in map(str.split, _LISTED.split(";"))}
"""Each given name's familiar forms, all in lower case."""
