<level><level1><it’s/></level1></level>
